"""Where a table's header is, and which format the table is in."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from cellday.errors import InputError
from cellday.reading.containers import open_grids
from cellday.reading.containers.delimited import Delimited
from cellday.reading.containers.grid import Grid, Rows
from cellday.reading.dates import is_date
from cellday.reading.declarations import PLAIN, Format, built_in_formats, load_format
from cellday.reading.options import ReadOptions


@lru_cache(maxsize=4096)
def fold_name(name: str) -> str:
    """A column's name without case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold())


class KnownNames:
    """The column names by which a header is told from a title."""

    def __init__(self, declared: Format | None, given: Iterable[str | None]) -> None:
        names = [*filter(None, given), *(_names_of(declared) if declared else ())]
        self._own = set(map(fold_name, names))

    def __contains__(self, cell: object) -> bool:
        if not isinstance(cell, str) or not 0 < len(cell) < 200:
            return False
        return fold_name(cell) in self._own or fold_name(cell) in _built_in_names()


@dataclass
class Table:
    """A grid with names for its columns, and the number of rows before its data."""

    grid: Grid
    format: Format
    names: list[str]
    skip: int = 0
    header_row: int | None = None

    def rows(self, columns: Iterable[int]) -> Iterator[Rows]:
        """The data rows, with the columns at those positions."""
        if self.names or self.grid.head:
            wanted = list(dict.fromkeys(columns))
            yield from filter(
                len, self.grid.rows(wanted, self.skip, max(len(self.names), 1))
            )

    @property
    def format_name(self) -> str:
        """The publisher's format, or for a plain table its container."""
        return self.grid.kind if self.format.name == PLAIN else self.format.name

    @cached_property
    def is_empty(self) -> bool:
        """Whether there is no data row."""
        if any(map(any, self.grid.head[self.skip :])):
            return False
        return next(self.rows(range(len(self.names))), None) is None

    def find(self, name: str) -> int | None:
        """The position of a column, whatever its case and spacing."""
        if name in self.names:
            return self.names.index(name)
        return self._positions.get(fold_name(name))

    def require(self, name: str, asked_by: str) -> int:
        """The position of a column that the user named."""
        if (index := self.find(name)) is not None:
            return index
        close = difflib.get_close_matches(fold_name(name), self._positions, n=1)
        hint = (
            f"Did you mean '{self.names[self._positions[close[0]]]}'? " if close else ""
        )
        raise InputError(
            f"{self.grid.name} has no column '{name}', which `{asked_by}` names. "
            f"{hint}Its columns are: {self.listing}"
        )

    @property
    def listing(self) -> str:
        """The columns' names, for a message."""
        return ", ".join(name[:40] for name in self.names[:80] if name)

    @cached_property
    def _positions(self) -> dict[str, int]:
        pairs = reversed(list(enumerate(map(fold_name, self.names))))
        return {name: index for index, name in pairs if name}


def open_tables(path: Path, options: ReadOptions) -> Iterator[list[Table]]:
    """For the file, or each file in its archive, the tables that it offers."""
    declared = load_format(options.format) if options.format else None
    known = KnownNames(declared, options.columns.values())
    for grids in open_grids(path, options, known):
        tables = [_lay_out(grid, declared, known) for grid in grids]
        for table in tables:
            if isinstance(table.grid, Delimited) and table.grid.kind == "tsv":
                # A table that R or Excel saved again has quotes, whatever its format.
                table.grid.has_quoting = (
                    table.format.quoting or table.grid.starts_quoted
                )
        yield tables


def _lay_out(grid: Grid, declared: Format | None, known: KnownNames) -> Table:
    formats = [declared] if declared else list(built_in_formats().values())
    if grid.names is not None:
        return Table(grid, declared or _recognise(grid, grid.names), grid.names)
    filled = [index for index, row in enumerate(grid.head) if any(row)]
    if not filled:
        return Table(grid, declared or load_format(PLAIN), [])
    for format in formats:
        if _fits(format, grid.head[filled[0]]):
            return Table(grid, format, format.layout, filled[0])

    counts = {index: sum(map(bool, grid.head[index])) for index in filled}
    start = next(index for index in filled if 2 * counts[index] > max(counts.values()))
    scores = {
        index: len({cell for cell in grid.head[index] if cell in known})
        for index in filled
    }
    header = max(filled, key=scores.__getitem__)
    if scores[header] < 2:
        header = start
    names = _header_names(grid, header)
    table = Table(
        grid, declared or _recognise(grid, names), names, header + 1, header + 1
    )
    has_words_only = not any(re.search(r"\d\d|^\d", cell) for cell in grid.head[header])
    dates = [*table.format.columns.get("date", ())]
    if scores[header] < 2 or all(table.find(name) is None for name in dates):
        for format in formats:
            if not format.layout or (
                has_words_only and not (declared or _is_named(format, grid))
            ):
                continue
            if declared and scores[header] >= 2 and not declared.file_name:
                continue
            if declared or any(_fits(format, grid.head[index]) for index in filled):
                if has_words_only:
                    return Table(grid, format, format.layout, header + 1, header + 1)
                first = next(
                    index for index in filled if counts[index] > 1 or index == start
                )
                return Table(grid, format, format.layout, first)
    below = next((index for index in filled if index > header), None)
    if below is not None and _is_tag_row(grid.head[below]):
        table.skip = below + 1
    return table


def _header_names(grid: Grid, header: int) -> list[str]:
    names = grid.head[header]
    below = [row for row in grid.head[header + 1 :] if any(row)]
    # R's write.table gives no name to its first column, which numbers the rows.
    is_shifted = all(len(row) == len(names) + 1 and row[0].isdigit() for row in below)
    if below and is_shifted and any(row[-1] for row in below):
        numbers = [int(row[0]) for row in below]
        if numbers == sorted(set(numbers)) and "id" not in fold_name(names[0]):
            return ["", *names]
    return names


def _is_tag_row(row: Sequence[str]) -> bool:
    """Whether the row holds HXL tags, such as `#date+start`."""
    tags = sum(bool(re.fullmatch(r"#[a-z]\w*(\s*\+\w+)*", cell, re.I)) for cell in row)
    return tags >= 2 and not any(map(is_date, row))


def _fits(format: Format, row: Sequence[str]) -> bool:
    """Whether a row could be a record of a format without a header."""
    layout = format.layout
    if not layout or len(row) < (format.least_columns or len(layout)):
        return False
    if any(row[len(layout) :]):
        return False
    cells = dict(zip(layout, row, strict=False))
    dates = [cells[name] for name in format.columns.get("date", ()) if name in cells]
    return all(map(is_date, dates[:1])) and all(
        pattern.fullmatch(cells.get(name, ""))
        for name, pattern in format.patterns.items()
    )


def _recognise(grid: Grid, names: Sequence[str]) -> Format:
    present = set(map(fold_name, names))
    for format in built_in_formats().values():
        if any(
            present.issuperset(map(fold_name, each)) for each in format.recognised_by
        ):
            return format
    return load_format(PLAIN)


def _is_named(format: Format, grid: Grid) -> bool:
    return bool(format.file_name and format.file_name.match(Path(grid.name).name))


def _names_of(format: Format) -> Iterator[str]:
    parts = (each for choices in format.date_parts.values() for each in choices)
    for names in (*format.columns.values(), *format.recognised_by, *parts):
        yield from names


@cache
def _built_in_names() -> frozenset[str]:
    formats = built_in_formats().values()
    return frozenset(fold_name(name) for each in formats for name in _names_of(each))
