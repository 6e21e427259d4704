"""What is wrong in single rows."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc

from cellday.checking.findings import Problem
from cellday.reading import dates
from cellday.reading.containers.delimited import OVERLONG
from cellday.reading.containers.grid import Rows, as_text
from cellday.reading.event_table import EventTable
from cellday.reading.locations import Columns
from cellday.reading.options import NAME_FIELDS


def row_problems(table: EventTable, rows: Rows, found: Columns) -> Iterator[Problem]:
    """The bad dates and coordinates among some rows, and those with no location."""

    def flagged(mask: pa.Array, *fields: str) -> Iterator[tuple[int, list[str]]]:
        """The number of each row in `mask`, and its cells for those fields."""
        chosen = rows.keep(mask.fill_null(False))
        positions = [at for name in fields for at in table.fields.get(name, ())]
        positions = list(dict.fromkeys(positions))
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
            else "this is not one point in degrees"
            if len(cells) == 1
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
    if len(cells) == 1 and dates.is_open_number(cells[0]):
        return "a day number among written dates. Write it as YYYY-MM-DD"
    if len(cells) == 1 and dates.is_date(cells[0]):
        return "day and month are not in the order of the file's other dates"
    return "this is not a whole date. Write it as YYYY-MM-DD"
