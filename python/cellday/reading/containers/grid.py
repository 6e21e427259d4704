"""What every container is read as: numbered rows of cells."""

import datetime
import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.common.geometry import Integers

Item = TypeVar("Item")
HEAD_ROWS = 50
BATCH_ROWS = 65_536
BLANK = pa.scalar("")
# White space, and the characters without width that come with pasted text.
SPACES = (
    "".join(filter(str.isspace, map(chr, range(0x3001))))
    + "\u200b\u200e\u200f\ufeff\x1a"
)
_TRIMMED = pc.TrimOptions(SPACES)


@dataclass
class Rows:
    """Some rows of a file, with the columns that were asked for by position."""

    numbers: Integers
    columns: dict[int, pa.Array]
    faults: dict[int, str] = field(default_factory=dict)
    """What is wrong with a row as a whole, by its number."""

    def __len__(self) -> int:
        return len(self.numbers)

    def keep(self, mask: pa.Array) -> "Rows":
        """The rows for which `mask` is true."""
        if mask.true_count == len(self):
            return self
        kept = pc.indices_nonzero(mask)
        columns = {index: cells.take(kept) for index, cells in self.columns.items()}
        return Rows(self.numbers[kept.to_numpy()], columns, self.faults)


class Grid(ABC):
    """One table of a file, before anything is known of what its columns mean."""

    name: str
    kind: str
    """The container: csv, xlsx, json and so on."""
    description: str
    sheet: str | None = None
    names: list[str] | None = None
    """The columns' names, where the container has them apart from the rows."""
    head: list[list[str]]
    """The first rows, trimmed."""
    geometry: int | None = None
    """The position of a map layer's own column of shapes, which holds them as WKT."""
    coordinate_system: str | None = None
    """That column's, where the file declares one."""

    def flatten(self) -> "Grid":
        """The grid with a column such as `place.name` for each nested value."""
        return self

    @abstractmethod
    def rows(self, columns: Sequence[int], skip: int, width: int) -> Iterator[Rows]:
        """The rows after the first `skip`, without blank ones."""


def cell_text(value: object) -> str:
    """A typed cell as a CSV file would spell it."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else repr(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, datetime.date):
        return value.isoformat()
    return "" if value is None else str(value)


def from_lists(
    rows: Iterable[Sequence[object]], first: int, columns: Sequence[int]
) -> Rows:
    """Rows from lists of cells of any length, numbered from `first`."""
    filled = {
        number: row
        for number, row in enumerate(rows, first)
        if any(cell_text(cell).strip(SPACES) for cell in row)
    }
    arrays = {
        index: pa.array(
            [
                cell_text(row[index]) if index < len(row) else ""
                for row in filled.values()
            ],
            pa.string(),
        )
        for index in columns
    }
    return Rows(np.fromiter(filled, np.int64, len(filled)), arrays)


def as_text(cells: pa.Array) -> pa.Array:
    """Cells of any plain type as trimmed text, with '' for a blank."""
    if pa.types.is_floating(cells.type):
        # Arrow would write a long id or timestamp with an exponent.
        is_long = pc.and_(pc.greater(pc.abs(cells), 1e9), pc.less(pc.abs(cells), 1e18))
        is_whole = pc.and_(is_long, pc.equal(cells, pc.floor(cells)))
        digits = pc.if_else(is_whole, cells, None).cast(pa.int64()).cast(pa.string())
        cells = pc.coalesce(digits, cells.cast(pa.string()))
    elif cells.type != pa.string():
        cells = cells.cast(pa.string())
    if cells.null_count:
        cells = cells.fill_null(BLANK)
    return pc.utf8_trim(cells, options=_TRIMMED)


def blank_rows(columns: Iterable[pa.Array]) -> pa.Array | None:
    """Which rows are blank in all the columns, or None when no row is."""
    blank = None
    for cells in columns:
        here = pc.equal(as_text(cells), BLANK)
        blank = here if blank is None else pc.and_(blank, here)
        if not blank.true_count:
            return None
    return blank


def read_ahead(items: Iterator[Item]) -> Iterator[Item]:
    """Parse the next piece of a large file on another thread while this one is used."""
    yield from itertools.islice(items, 1)
    if (item := next(items, None)) is None:
        return
    with ThreadPoolExecutor(1) as pool:
        while item is not None:
            coming = pool.submit(next, items, None)
            yield item
            item = coming.result()
