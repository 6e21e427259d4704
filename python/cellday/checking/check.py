"""What a file is read as, and every problem in it by row."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.reading import dates
from cellday.reading.containers.delimited import OVERLONG
from cellday.reading.containers.grid import Rows, as_text
from cellday.reading.event_table import EventTable
from cellday.reading.event_types import SourceType, shared_types
from cellday.reading.events import SHIFTED, read_events
from cellday.reading.locations import Columns
from cellday.reading.options import NAME_FIELDS, ReadOptions

IsFound = Callable[[pa.Table], Sequence[bool]]
"""Given distinct rows of city, admin2, admin1, country and place: which are known."""

LISTED_PROBLEMS = 100_000


@dataclass(frozen=True, order=True)
class Problem:
    """Something wrong in one row."""

    source_file: str
    source_row: int
    kind: str
    value: str
    cause: str


@dataclass
class FileCheck:
    """How a file is read. `problems` lists the first rows, `problem_counts` has all."""

    path: Path
    format: str
    read_as: list[str] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    row_count: int = 0
    filtered_count: int = 0
    blank_count: int = 0
    first_date: datetime.date | None = None
    last_date: datetime.date | None = None
    source_type_counts: Counter[SourceType] = field(default_factory=Counter)
    type_counts: Counter[str] = field(default_factory=Counter)
    problem_counts: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)


def in_gazetteer(names: pa.Table) -> Sequence[bool]:
    """Which names the built-in gazetteer places, anywhere in the world."""
    from cellday.places import PlaceOptions, locate

    for column in ("latitude", "longitude", "precision"):
        names = names.append_column(column, pa.nulls(len(names), pa.string()))
    return locate(names, PlaceOptions(), None)["latitude"].is_valid().to_pylist()


def check_file(
    path: Path, options: ReadOptions, is_found: IsFound | None = in_gazetteer
) -> FileCheck:
    """Read a whole file. Raises InputError when its rows cannot be read at all."""
    file = read_events(path, options)
    check = FileCheck(path, file.format)
    named_rows: dict[tuple[str | None, ...], list[tuple[str, int]]] = defaultdict(list)
    for table in file.tables():
        last_row, count_before = table.table.skip, check.row_count
        for rows in filter(len, table.data_rows(with_text=False)):
            kept = table.kept(rows)
            check.row_count += len(rows)
            check.filtered_count += len(rows) - len(kept)
            last_row = int(rows.numbers[-1])
            for number in table.shifted_rows(rows):
                _add(check, Problem(table.name, number, "extra_cells", "", SHIFTED))
            if not len(kept):
                continue
            found = table.events(kept)
            _summarise(check, found)
            for problem in _problems(table, kept, found):
                _add(check, problem)
            for number, names in _named(kept, found) if is_found else ():
                named_rows[names].append((table.name, number))
        read_count = check.row_count - count_before
        blank_count = last_row - table.table.skip - read_count
        if table.table.format.has_divider_rows:
            check.row_count += blank_count
            check.filtered_count += blank_count
        else:
            check.blank_count += blank_count
        _describe(check, table)
    for key, row in shared_types(check.source_type_counts, options).items():
        if row["type"]:
            check.type_counts[row["type"]] += check.source_type_counts[key]
    if is_found and named_rows:
        for problem in _unplaced(named_rows, is_found):
            _add(check, problem)
    check.problems.sort()
    return check


def _add(check: FileCheck, problem: Problem) -> None:
    check.problem_counts[problem.kind] += 1
    if len(check.problems) < LISTED_PROBLEMS:
        check.problems.append(problem)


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
    for name, columns in events.fields.items():
        check.columns.setdefault(name, " + ".join(table.names[at] for at in columns))


def _summarise(check: FileCheck, found: Columns) -> None:
    span = pc.min_max(found["event_date"]).as_py().values()
    if days := [day for day in (*span, check.first_date, check.last_date) if day]:
        check.first_date, check.last_date = min(days), max(days)
    if "source_type" in found:
        scheme = found["type_scheme"][0].as_py()
        for each in found["source_type"].value_counts().to_pylist():
            check.source_type_counts[scheme, each["values"]] += each["counts"]


def _problems(table: EventTable, rows: Rows, found: Columns) -> Iterator[Problem]:
    def flagged(mask: pa.Array, *fields: str) -> Iterator[tuple[int, list[str]]]:
        """The number of each row in `mask`, and its cells for those fields."""
        chosen = rows.keep(mask.fill_null(False))
        positions = [at for name in fields for at in table.fields.get(name, ())]
        texts = [as_text(chosen.columns[at]).to_pylist() for at in positions]
        for number, *cells in zip(chosen.numbers.tolist(), *texts, strict=True):
            yield number, cells

    def problem(number: int, kind: str, cells: list[str], cause: str) -> Problem:
        return Problem(table.name, number, kind, ", ".join(filter(None, cells)), cause)

    broken = {row: fault for row, fault in rows.faults.items() if fault != OVERLONG}
    for number, cells in flagged(found["event_date"].is_null(), "date"):
        cause = f"the row {broken[number]}" if number in broken else _date_cause(cells)
        yield problem(number, "bad_date", cells, cause)
    if "end_date" in found:
        is_early = pc.less(found["end_date"], found["event_date"])
        for number, cells in flagged(is_early, "date", "end_date"):
            yield problem(number, "bad_end_date", cells, "it ends before it starts")
        for number, cells in flagged(found["end_date"].is_null(), "end_date"):
            if cells[0] not in table.cells.marks:
                yield problem(number, "bad_end_date", cells, _date_cause(cells))
    is_bad = found.get("has_bad_coordinates", pa.repeat(False, len(rows)))
    for number, cells in flagged(is_bad, "latitude", "longitude"):
        is_half = any(cell in table.cells.marks for cell in cells)
        cause = (
            "one of the two coordinates is missing"
            if is_half
            else "latitude must be a number from -90 to 90, longitude from -180 to 180"
        )
        yield problem(number, "bad_coordinates", cells, cause)
    is_nowhere = pc.invert(is_bad)
    for name in found.keys() & {"latitude", *NAME_FIELDS}:
        is_nowhere = pc.and_(is_nowhere, found[name].is_null())
    for number, cells in flagged(is_nowhere, "latitude", "longitude"):
        if number not in broken:
            cause = "the row has neither coordinates nor a place name"
            yield problem(number, "no_location", cells, cause)


def _date_cause(cells: list[str]) -> str:
    if not any(cells):
        return "the date is blank"
    if len(cells) == 1 and dates.is_date(cells[0]):
        return "day and month are not in the order of the file's other dates"
    return "this is not a whole date. Write it as YYYY-MM-DD"


def _named(rows: Rows, found: Columns) -> Iterator[tuple[int, tuple[str | None, ...]]]:
    """The rows that only their names can place."""
    blank = pa.nulls(len(rows), pa.string())
    is_named = found.get("latitude", blank).is_null()
    if "has_bad_coordinates" in found:
        is_named = pc.and_not(is_named, found["has_bad_coordinates"])
    columns = [
        found.get(name, blank).filter(is_named).to_pylist() for name in NAME_FIELDS
    ]
    numbers = rows.numbers[np.asarray(is_named)].tolist()
    for number, names in zip(numbers, zip(*columns, strict=True), strict=True):
        if any(names):
            yield number, names


def _unplaced(
    named_rows: dict[tuple[str | None, ...], list[tuple[str, int]]], is_found: IsFound
) -> Iterator[Problem]:
    columns = [pa.array(each, pa.string()) for each in zip(*named_rows, strict=True)]
    verdicts = is_found(pa.table(columns, names=list(NAME_FIELDS)))
    cause = "no such place was found. Check the spelling, or give coordinates"
    for (names, rows), verdict in zip(named_rows.items(), verdicts, strict=True):
        value = ", ".join(filter(None, (names[-1], *names[:-1])))
        for name, number in () if verdict else rows:
            yield Problem(name, number, "place_not_found", value, cause)


def render_check(check: FileCheck, limit: int | None = None) -> str:
    """The check as text, with at most `limit` problems listed."""
    rows = f"{check.row_count:,}"
    if check.filtered_count:
        rows += f", of which {check.filtered_count:,} filtered"
    if check.blank_count:
        rows += f" (and {check.blank_count:,} blank)"
    types = [f"{name!r} {count:,}" for name, count in check.type_counts.most_common(8)]
    if others := check.type_counts.most_common()[8:]:
        types.append(f"and {len(others):,} more")
    counts = [f"{count:,} {kind}" for kind, count in check.problem_counts.most_common()]
    facts = {
        "format": f"{check.format}: {'; '.join(check.read_as)}",
        "columns": ", ".join(f"{name} <- {own}" for name, own in check.columns.items()),
        "rows": rows,
        "dates": check.first_date and f"{check.first_date} to {check.last_date}",
        "types": ", ".join(types),
        "problems": ", ".join(counts) or "none",
    }
    lines = [str(check.path)]
    lines += [f"  {label:<9} {fact}" for label, fact in facts.items() if fact]
    listed = check.problems[:limit]
    for problem in listed:
        member = problem.source_file.removeprefix(str(check.path)).lstrip("/")
        where = f"{member}, row" if member else "row"
        value = f" {problem.value[:80]!r}" if problem.value else ""
        lines.append(
            f"    {where} {problem.source_row}: {problem.kind}{value}: {problem.cause}"
        )
    if unlisted := check.problem_counts.total() - len(listed):
        lines.append(f"    and {unlisted:,} more")
    return "\n".join(lines)
