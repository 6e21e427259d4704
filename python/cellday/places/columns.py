"""Long columns of few distinct values, worked on once for each value."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from cellday.common.geometry import Integers
from cellday.places.spelling import tidy


class Texts:
    """A column's tidied distinct values, and each row's number among them."""

    def __init__(self, column: pa.ChunkedArray, is_country: bool) -> None:
        encoded = column.cast(pa.string()).combine_chunks().dictionary_encode()
        self.values = ["", *map(tidy, encoded.dictionary.to_pylist())]
        if not is_country:
            # R's mark for a missing value is also Namibia's code.
            self.values = ["" if value == "NA" else value for value in self.values]
        self.ids = encoded.indices.fill_null(-1).to_numpy() + 1

    def fill(self, rows: Integers, values: list[str], chosen: Integers) -> None:
        """Give `values[chosen]` to those of `rows` that are blank."""
        is_blank = ~self.is_given()[rows]
        self.ids[rows[is_blank]] = len(self.values) + chosen[is_blank]
        self.values += values

    def is_given(self) -> Any:
        return np.array([bool(value) for value in self.values])[self.ids]

    def array(self) -> pa.Array:
        return spread_texts([value or None for value in self.values], self.ids)


def spread_texts(values: Sequence[str | None], ids: Integers) -> pa.Array:
    return pa.array(values, pa.string()).take(ids)


def distinct_rows(*columns: Integers) -> tuple[list[tuple[int, ...]], Integers]:
    """The distinct rows of these columns, and each row's number among them."""
    ids = np.zeros(len(columns[0]), np.int64)
    count = 1
    for column in columns:
        if width := column.max(initial=0):
            encoded = pa.array(ids * (int(width) + 1) + column).dictionary_encode()
            ids = encoded.indices.to_numpy().astype(np.int64)
            count = len(encoded.dictionary)
    sample = np.zeros(min(count, len(ids)), np.int64)
    sample[ids] = np.arange(len(ids))
    return list(zip(*(column[sample].tolist() for column in columns), strict=True)), ids
