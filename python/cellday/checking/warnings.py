"""What looks wrong about a file as a whole, though each of its rows can be read."""

import datetime
from collections.abc import Iterator

import numpy as np
import pyarrow as pa

from cellday.checking.findings import FileCheck
from cellday.common.plurals import counted
from cellday.reading import engine, guessing
from cellday.reading.event_table import EventTable


def centre_warnings(check: FileCheck) -> Iterator[str]:
    """Rows that only their country places are scored far from where they happened."""
    count, placed_count = (
        check.precision_counts["country"],
        check.precision_counts.total(),
    )
    if 2 * count > placed_count:
        yield (
            f"{count:,} of {placed_count:,} placed rows end at a country's centre. "
            "If an unused column holds the town or the point, name it with `columns`."
        )


def date_warnings(check: FileCheck) -> Iterator[str]:
    """Dates far from the rest are often mistyped, and future ones misread."""
    if not check.date_counts:
        return
    early, late = check.date_at(0.2), check.date_at(0.8)
    reach = 4 * max((late - early).days, 30)
    days = sorted(check.date_counts)
    strays = [day for day in days if max((early - day).days, (day - late).days) > reach]
    future = [day for day in days if day > datetime.date.today()]
    for found, what in (
        (strays, f"stray far from the rest, most of which lie from {early} to {late}"),
        (future, "lie in the future"),
    ):
        if found:
            count = sum(check.date_counts[day] for day in found)
            shown = ", ".join(map(str, dict.fromkeys([*found[:2], *found[-2:]])))
            others = " and others" if len(found) > 4 else ""
            yield f"the dates of {counted(count, 'row')} {what}: {shown}{others}."


def point_warnings(table: EventTable) -> Iterator[str]:
    """Columns of degrees that no rule took for the event's point."""
    if not table.fields or "latitude" in table.fields:
        return
    taken = table.used_columns()
    north = guessing.likeliest(table.table, "latitude", taken)
    east = (
        None
        if north is None
        else guessing.likeliest(table.table, "longitude", [*taken, north])
    )
    if north is not None and east is not None:
        names = table.table.names
        yield (
            f"no coordinates are read. If '{names[north]}' and '{names[east]}' are the "
            "point, name them with `columns: {latitude: ..., longitude: ...}`."
        )


class Repeats:
    """Counts the rows that repeat an earlier one, whole or by id."""

    def __init__(self) -> None:
        self._hashes: dict[str, list[pa.Array]] = {"row": [], "id": [], "record": []}

    def add_rows(self, table: EventTable) -> None:
        """Note every kept row with all its cells, used or not."""
        for rows in table.data_rows(every_column=True):
            if len(kept := table.kept(rows)):
                self._add("row", list(kept.columns.values()))

    def add_ids(self, events: pa.Table) -> None:
        """Note the ids of some events."""
        records = events["record_id"].filter(events["is_whole_record"]).drop_null()
        for kind, ids in (("id", events["event_id"].drop_null()), ("record", records)):
            if len(ids):
                self._add(kind, [ids])

    def warnings(self) -> Iterator[str]:
        """A sentence for each kind of repeat."""
        row_count, id_count, record_count = map(self._repeat_count, self._hashes)
        if record_count:
            rows = counted(record_count, "row")
            yield f"a record repeats in {rows}, which will not count."
        if id_count > record_count:
            rows = counted(id_count - record_count, "row")
            yield f"an id repeats in {rows}, which will count all the same."
        if row_count:
            advice = (
                ""
                if record_count >= row_count
                else " Set `dedupe` if they are one event."
            )
            yield f"a whole earlier row repeats in {counted(row_count, 'row')}.{advice}"

    def _add(self, kind: str, columns: list[pa.Array]) -> None:
        batch = pa.table(columns, names=[f"c{at}" for at in range(len(columns))])
        self._hashes[kind] += engine.query("select hash(batch) from batch", batch)[
            0
        ].chunks

    def _repeat_count(self, kind: str) -> int:
        hashes = pa.chunked_array(self._hashes[kind], pa.uint64()).to_numpy()
        return int(np.count_nonzero(np.diff(np.sort(hashes)) == 0))
