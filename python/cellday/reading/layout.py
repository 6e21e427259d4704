"""Where a table's header is, and which format the table is in."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from cellday.errors import InputError
from cellday.reading.containers import open_grids
from cellday.reading.containers.delimited import Delimited
from cellday.reading.containers.grid import Grid, Rows, as_text
from cellday.reading.dates import is_date
from cellday.reading.declarations import PLAIN, Format, built_in_formats, load_format
from cellday.reading.fields import Fields
from cellday.reading.options import ReadOptions
from cellday.reading.table import Table, fold_name


class KnownNames:
    """The column names by which a header is told from a title."""

    def __init__(
        self, declared: Format | None, given: Iterable[str | None], is_all: bool = False
    ) -> None:
        self._is_all = is_all
        names = [*filter(None, given), *(_names_of(declared) if declared else ())]
        self._own = set(map(fold_name, names))

    def __contains__(self, cell: object) -> bool:
        if not isinstance(cell, str) or not 0 < len(cell) < 200:
            return False
        name = fold_name(cell)
        return name in self._own or (not self._is_all and name in _built_in_names())


def open_tables(
    path: Path, options: ReadOptions, flatten: bool = False, headers: Sequence[str] = ()
) -> Iterator[list[Table]]:
    """For the file, or each file in its archive, the tables that it offers.

    `headers` are for a table that is not of events, and whose cells may be words such
    as `city`: its header is told by these names alone.
    """
    declared = load_format(options.format) if options.format else None
    given = itertools.chain(headers, *options.named_columns.values())
    known = KnownNames(declared, given, is_all=bool(headers))
    for grids in open_grids(path, options, known):
        tables = [
            _lay_out(grid.flatten() if flatten else grid, declared, known)
            for grid in grids
        ]
        for table in tables:
            if isinstance(grid := table.grid, Delimited) and grid.kind == "tsv":
                # A table that R saved again has quotes, whatever its format.
                grid.dialect.has_quoting = table.format.quoting or grid.starts_quoted
        yield tables


def without_headers(table: Table, fields: Fields, rows: Rows) -> Rows:
    """Drop the headers of files joined end to end. Refuse one in another order."""
    dates = rows.columns[fields["date"][0]]
    if not table.header_row or dates.type != pa.string():
        return rows
    # Most dates sort before any word, which spares looking at each.
    words = dates.filter(pc.greater_equal(dates, "A")).unique().to_pylist()
    known = KnownNames(table.format, table.names)
    headings = [word for word in words if word in known]
    if not headings:
        return rows
    suspects = rows.keep(pc.is_in(dates, pa.array(headings)))
    texts = {
        index: as_text(cells).to_pylist() for index, cells in suspects.columns.items()
    }
    allowed = {index: {fold_name(table.names[index])} for index in texts}
    for field, (index, *_) in fields.items():
        if index in allowed:
            allowed[index].update(map(fold_name, table.format.columns.get(field, ())))
    headers = []
    for place, number in enumerate(suspects.numbers.tolist()):
        named = {at: texts[at][place] for at in texts if texts[at][place] in known}
        moved = [at for at in named if fold_name(named[at]) not in allowed[at]]
        if moved and len(named) > 1:
            raise InputError(
                f"{table.grid.name}, row {number}: a second header has "
                f"'{named[moved[0]]}' where the first has '{table.names[moved[0]]}'. "
                "Give the joined files one by one, or put their columns in one order."
            )
        headers += [] if moved else [number]
    return rows.keep(
        pc.invert(pc.is_in(pa.array(rows.numbers), pa.array(headers, pa.int64())))
    )


def _lay_out(grid: Grid, declared: Format | None, known: KnownNames) -> Table:
    if grid.names is not None:
        return Table(grid, declared or _recognise(grid.names), grid.names)
    filled = {index: row for index, row in enumerate(grid.head) if any(row)}
    if not filled:
        return Table(grid, declared or load_format(PLAIN), [])
    candidates = [declared] if declared else built_in_formats().values()
    headerless = [format for format in candidates if format.layout]
    first = min(filled)
    for format in headerless:
        if _fits(format, filled[first]):
            return Table(grid, format, format.layout, first)

    # The header has the most known names, or else it is the first wide row.
    widths = {index: sum(map(bool, row)) for index, row in filled.items()}
    scores = {
        index: sum(cell in known for cell in set(row)) for index, row in filled.items()
    }
    header = max(filled, key=scores.__getitem__)
    if scores[header] < 2:
        header = next(
            index for index in filled if 2 * widths[index] > max(widths.values())
        )
    names = _header_names(grid, header)
    table = Table(grid, declared or _recognise(names), names, header + 1, header + 1)
    dates = [table.find(name) for name in table.format.columns.get("date", ())]
    if scores[header] < 2 or set(dates) <= {None}:
        has_header = not any(re.search(r"\d\d|^\d", cell) for cell in filled[header])
        if found := _by_position(grid, headerless, declared is not None, has_header):
            if has_header:
                return Table(grid, found, found.layout, header + 1, header + 1)
            start = next(
                index for index in filled if widths[index] > 1 or index == header
            )
            return Table(grid, found, found.layout, start)
    below = next((index for index in filled if index > header), None)
    if below is not None and _is_tag_row(filled[below]):
        table.skip = below + 1
    return table


def _by_position(
    grid: Grid, formats: list[Format], is_declared: bool, has_header: bool
) -> Format | None:
    """The format to read by position. Under a header, only one that is named."""
    for format in formats:
        is_named = format.file_name and format.file_name.match(Path(grid.name).name)
        if is_declared and any(_has_shape(format, row) for row in grid.head):
            return format
        if (is_named or not has_header) and any(
            _fits(format, row) for row in grid.head
        ):
            return format
        if is_declared and not has_header:
            raise InputError(
                f"{grid.name} is not in the format '{format.name}', whose "
                f"{len(format.layout)} columns begin {', '.join(format.layout[:6])}. "
                "Correct `format`, or leave it out."
            )
    return None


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


def _has_shape(format: Format, row: Sequence[str]) -> bool:
    """Whether a row has the columns of a format without a header."""
    layout = format.layout
    if len(row) < (format.least_columns or len(layout)) or any(row[len(layout) :]):
        return False
    cells = dict(zip(layout, row, strict=False))
    patterns = format.patterns.items()
    return all(pattern.fullmatch(cells.get(name, "")) for name, pattern in patterns)


def _fits(format: Format, row: Sequence[str]) -> bool:
    """Whether a row has that shape, and a date where the format has it."""
    if not _has_shape(format, row):
        return False
    cells = dict(zip(format.layout, row, strict=False))
    names = [name for name in format.columns.get("date", ()) if name in cells]
    return is_date(cells[names[0]]) if names else any(map(is_date, row))


def _recognise(names: Sequence[str]) -> Format:
    present = set(map(fold_name, names))
    for format in built_in_formats().values():
        if any(
            present.issuperset(map(fold_name, each)) for each in format.recognised_by
        ):
            return format
    return load_format(PLAIN)


def _names_of(format: Format) -> Iterator[str]:
    parts = (each for choices in format.date_parts.values() for each in choices)
    for names in (*format.columns.values(), *format.recognised_by, *parts):
        yield from names


@cache
def _built_in_names() -> frozenset[str]:
    formats = built_in_formats().values()
    return frozenset(fold_name(name) for each in formats for name in _names_of(each))
