"""Reads a whole file for `cellday check`."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa

from cellday.checking import swaps, warnings
from cellday.checking.findings import FileCheck, Problem
from cellday.checking.rows import row_problems
from cellday.checking.whereabouts import Locate, Whereabouts, in_gazetteer
from cellday.places import PlaceOptions
from cellday.reading import dates
from cellday.reading.event_table import EventTable
from cellday.reading.event_types import WORDS, SourceType, shared_types
from cellday.reading.events import SHIFTED, as_batch, read_events
from cellday.reading.options import FIELDS, ReadOptions


def check_file(
    path: Path, options: ReadOptions, locate: Locate | None = in_gazetteer
) -> FileCheck:
    """Read a whole file. Raises InputError when its rows cannot be read at all."""
    file = read_events(path, options)
    check = FileCheck(path, file.format)
    whereabouts, repeats = Whereabouts(), warnings.Repeats()
    source_types: Counter[SourceType] = Counter()
    odd_codes: set[str] = set()
    samples: list[swaps.Sample] = []
    for table in file.tables():
        for events in _checked_events(check, table):
            check.date_counts.update(_tally(events["event_date"]))
            types = _tally(events["source_type"])
            source_types.update({(table.type_scheme, at): types[at] for at in types})
            odd_codes.update(filter(table.is_odd_code, types))
            whereabouts.add(table.name, events)
            repeats.add_ids(events)
            samples = samples or swaps.sample_of(
                table.name, table.point_headers, events
            )
        repeats.add_rows(table)
        _describe(check, table)
    for (scheme, code), row in shared_types(source_types, options).items():
        if row["type"]:
            check.type_counts[row["type"]] += source_types[scheme, code]
        if code and scheme != WORDS and row["type"] == code and not row["family"]:
            odd_codes.add(code)
    if locate:
        swaps.refuse_swapped(samples, PlaceOptions())
        whereabouts.report(check, locate)
    check.warnings += [
        *warnings.centre_warnings(check),
        *warnings.date_warnings(check),
        *repeats.warnings(),
    ]
    if odd_codes:
        check.warnings.append(
            f"unknown codes of event types: {', '.join(sorted(odd_codes)[:20])}. "
            "`types` can say what they mean."
        )
    check.problems.sort()
    return check


def _checked_events(check: FileCheck, table: EventTable) -> Iterator[pa.Table]:
    """A table's kept rows as events, counted and with their problems noted."""
    last_row, read_count = table.table.skip, 0
    for rows in filter(len, table.data_rows(with_text=False)):
        kept = table.kept(rows)
        read_count += len(rows)
        check.filtered_count += len(rows) - len(kept)
        last_row = int(rows.numbers[-1])
        for number in table.shifted_rows(rows):
            check.add(Problem(table.name, number, "extra_cells", "", SHIFTED))
        if len(kept):
            found = table.events(kept)
            for problem in row_problems(table, kept, found):
                check.add(problem)
            yield pa.Table.from_batches([as_batch(table.name, found)])
    check.row_count += read_count
    blank_count = last_row - table.table.skip - read_count
    if table.table.format.has_divider_rows:
        check.row_count += blank_count
        check.filtered_count += blank_count
    else:
        check.blank_count += blank_count


def _tally(cells: pa.ChunkedArray) -> dict[Any, int]:
    counted = cells.drop_null().value_counts().to_pylist()
    return {each["values"]: each["counts"] for each in counted}


def _describe(check: FileCheck, events: EventTable) -> None:
    table = events.table
    notes = [table.grid.description]
    if table.header_row:
        notes.append(f"header in row {table.header_row}")
    elif table.grid.names is None and table.names:
        notes.append("no header")
    orders = set(events.cells.date_orders.values()) - {dates.ANY_ORDER}
    notes += [f"dates {order.replace('_', ' ')}" for order in sorted(orders)]
    if ", ".join(notes) not in check.read_as:
        check.read_as.append(", ".join(notes))
    for name in dict.fromkeys([*FIELDS, *events.fields]):
        if columns := events.fields.get(name):
            check.columns.setdefault(
                name, " + ".join(table.names[at] for at in columns)
            )
    used = events.used_columns()
    unused = [name for at, name in enumerate(table.names) if name and at not in used]
    check.unused_columns = list(dict.fromkeys(check.unused_columns + unused))
    check.warnings = list(
        dict.fromkeys([*check.warnings, *warnings.point_warnings(events)])
    )
