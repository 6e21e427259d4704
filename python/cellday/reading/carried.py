"""What an event carries besides its date, place and type."""

from functools import reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.reading.cells import Cells
from cellday.reading.containers.grid import Rows
from cellday.reading.spelling import MISSING_MARKS


def read_field(
    cells: Cells, rows: Rows, columns: tuple[int, ...], kind: str
) -> pa.Array:
    """One field. Several columns' texts are joined, and their counts added."""
    if kind == "double":
        return cells.number(rows, columns[0])
    if kind == "string":
        texts = (cells.text(rows, index) for index in columns)
        return reduce(
            lambda one, other: pc.coalesce(
                pc.binary_join_element_wise(one, other, ";"), one, other
            ),
            texts,
        )
    counts = (_count(cells.number(rows, index, is_count=True)) for index in columns)
    return reduce(
        lambda one, other: pc.coalesce(pc.add(one, other), one, other), counts
    )


def read_kept(cells: Cells, rows: Rows, columns: dict[str, int]) -> pa.Array:
    """For each row, a map from the name of each column under `keep` to its text."""
    width, count = len(columns), len(rows)
    # A publisher's own marks, such as Unknown or -99, may be what the user is after.
    texts = [cells.text(rows, index, MISSING_MARKS) for index in columns.values()]
    by_row = np.arange(width * count).reshape(width, count).T.ravel()
    return pa.MapArray.from_arrays(
        pa.array(np.arange(count + 1) * width, pa.int32()),
        pa.array(list(columns)).take(by_row // count),
        pa.concat_arrays(texts).take(by_row),
    )


def _count(numbers: pa.Array) -> pa.Array:
    """Publishers mark an unknown count with a negative number."""
    is_count = pc.and_(pc.greater_equal(numbers, 0), pc.less(numbers, 2**53))
    return pc.round(pc.if_else(is_count, numbers, None)).cast(pa.int64())
