"""Events that no rule can tell apart, as one node with a count."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from cellday.common.geometry import Floats, Integers
from cellday.study.rules import FIELDS

KM_PER_DAY = 10.0
"""When choosing the nearer of two events, a day apart weighs as much as this."""


@dataclass(frozen=True)
class Nodes:
    """One data set's nodes in key order, so that results never hang on row order."""

    key: Integers
    count: Integers
    place_key: Integers
    list_type_key: Integers
    xyz: Floats
    first_day: Integers
    last_day: Integers
    codes: tuple[Integers, ...]
    """For each of FIELDS, equal where values agree; negative where blank."""

    @classmethod
    def from_table(cls, table: pa.Table) -> "Nodes":
        order = np.argsort(table["node_key"].to_numpy())

        def column(name: str) -> NDArray[np.int64]:
            return table[name].fill_null(-1).to_numpy()[order]

        return cls(
            key=column("node_key"),
            count=column("event_count"),
            place_key=column("place_key"),
            list_type_key=column("list_type_key"),
            xyz=np.stack([column(axis) for axis in "xyz"], axis=1, dtype=float),
            first_day=column("first_day"),
            last_day=column("last_day"),
            codes=tuple(column(f"{field}_code") for field in FIELDS),
        )

    def __len__(self) -> int:
        return len(self.key)

    @cached_property
    def _index(self) -> pd.Index:
        return pd.Index(self.key)

    def positions(self, keys: pa.ChunkedArray | pd.Series) -> Integers:
        return self._index.get_indexer(keys.to_numpy())


@dataclass(frozen=True)
class Comparison:
    """Row by row, how nodes of one list differ from nodes of another."""

    chord_km: Floats
    day_gap: Integers
    agreement: NDArray[np.uint8]
    """Bit i is set where FIELDS[i] agrees."""


def compare(one: Nodes, rows: Integers, other: Nodes, others: Integers) -> Comparison:
    offset = one.xyz.take(rows, axis=0)
    offset -= other.xyz.take(others, axis=0)
    after = one.first_day[rows] - other.last_day[others]
    before = other.first_day[others] - one.last_day[rows]
    agreement = np.zeros(len(rows), np.uint8)
    for bit, (mine, theirs) in enumerate(zip(one.codes, other.codes, strict=True)):
        code = mine[rows]
        agreement |= ((code == theirs[others]) & (code >= 0)).view(np.uint8) << bit
    return Comparison(
        chord_km=np.sqrt(np.einsum("ij,ij->i", offset, offset)),
        day_gap=np.maximum(np.maximum(after, before), 0),
        agreement=agreement,
    )
