"""One table's rows as events."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.errors import InputError
from cellday.reading import values
from cellday.reading.cells import Cells
from cellday.reading.containers.delimited import OVERLONG
from cellday.reading.containers.grid import BLANK, Rows, as_text
from cellday.reading.event_types import WORDS, fold_type
from cellday.reading.fields import choose_table
from cellday.reading.locations import Columns, Locations
from cellday.reading.options import CARRIED_FIELDS, NAME_FIELDS, ReadOptions
from cellday.reading.spelling import tidy
from cellday.reading.table import Table

if TYPE_CHECKING:
    from cellday.reading.row_filter import RowFilter

TEXT_FIELDS = ("text", "url")
_REMARKS = re.compile("source|comment|remark|note", re.IGNORECASE)


class EventTable:
    """The table of events in a file, with everything needed to read it."""

    def __init__(self, tables: list[Table], options: ReadOptions) -> None:
        self.table, self.fields = choose_table(tables, options)
        self.name = self.table.grid.name
        self.cells = Cells(self.table, self.fields, options)
        self._locations = Locations(self.cells, self.fields, options)
        self._filters = self._open_filters(options.where) if self.fields else []
        format = self.table.format
        schemes = [
            scheme
            for column, scheme in format.type_schemes.items()
            if column == "*" or (self.table.find(column),) == self.fields.get("type")
        ]
        self.type_scheme = next(iter(schemes), WORDS)
        self.kept_columns = {
            name: self.table.require(name, "keep")
            for name in options.keep
            if self.fields
        }
        self._ignores_type = "type" in options.columns and "type" not in self.fields

    @property
    def has_publisher_ids(self) -> bool:
        """Whether `id` is the publisher's own key for a record."""
        format = self.table.format
        own = [(self.table.find(name),) for name in format.columns.get("id", ())]
        return format.has_record_ids and self.fields.get("id") in own

    def data_rows(self, with_text: bool) -> Iterator[Rows]:
        """Every data row, with the columns that the fields and filters need."""
        if not self.fields:
            return
        wanted = [
            index
            for field in sorted(self.fields, key=lambda field: field != "date")
            if with_text or field not in TEXT_FIELDS
            for index in self.fields[field]
        ]
        wanted += [index for each in self._filters for index in each.columns]
        wanted += self.kept_columns.values()
        date = self.fields["date"][0]
        heading = pa.scalar(self.table.names[date])
        for rows in self.table.rows(wanted):
            if self.table.header_row:
                # Files that were joined end to end repeat their header.
                rows = rows.keep(
                    pc.not_equal(rows.columns[date], heading).fill_null(True)
                )
            yield rows

    def kept(self, rows: Rows) -> Rows:
        """The rows that the conditions keep."""
        for each in self._filters:
            if len(rows):
                rows = rows.keep(self._or_broken(rows, each.keeps(rows)))
        return rows

    def events(self, rows: Rows) -> Columns:
        """The event columns that this file has something for."""
        found = self._locations.read(rows)
        found["source_row"] = pa.array(rows.numbers)
        for field, column in (("date", "event_date"), ("end_date", "end_date")):
            if field in self.fields:
                found[column] = self.cells.date(rows, self.fields[field])
        if "date_precision" in self.fields:
            slack = self.table.format.date_slack_days
            found["date_slack_days"] = values.per_distinct(
                as_text(rows.columns[self.fields["date_precision"][0]]),
                lambda code: slack.get(tidy(code).lower()),
                pa.int32(),
            )
        for field, kind in CARRIED_FIELDS.items():
            if field in self.fields and self.fields[field][0] in rows.columns:
                found[field] = self._read_carried(rows, self.fields[field][0], kind)
        if "id" in self.fields:
            found["event_id"] = self.cells.text(rows, self.fields["id"][0])
        if "event_id" in found and pc.ends_with(found["event_id"], ".0").true_count:
            found["event_id"] = pc.replace_substring_regex(
                found["event_id"], r"^(\d+)\.0$", r"\1"
            )
        if self.has_publisher_ids:
            found["record_id"] = found["event_id"]
        if not self._ignores_type:
            found["source_type"] = self._read_types(rows)
        found["type_scheme"] = pa.repeat(self.type_scheme, len(rows))
        if self.kept_columns:
            found["attributes"] = self._read_kept(rows)
        return found

    def shifted_rows(self, rows: Rows) -> list[int]:
        """The rows with so many cells that their columns cannot be trusted."""
        last = len(self.table.names) - 1
        is_text = any(self.fields.get(field) == (last,) for field in TEXT_FIELDS)
        if is_text or _REMARKS.match(self.table.names[last]):
            return []
        return [number for number, fault in rows.faults.items() if fault == OVERLONG]

    def check_usable(self) -> None:
        """Refuse a table in which no row, kept or not, has a date, or none a place."""
        has_date = has_location = False
        example = None
        for rows in filter(len, self.data_rows(with_text=False)):
            found = self.events(rows)
            has_date |= any_date(found)
            has_location |= any_location(found)
            if has_date and has_location:
                return
            example = example or rows
        if example is None:
            return
        fields = ("latitude", "longitude", *NAME_FIELDS) if has_date else ("date",)
        shown = ", ".join(
            f"{self.table.names[at]} {as_text(example.columns[at])[0].as_py()[:60]!r}"
            for field in fields
            for at in self.fields.get(field, ())
        )
        advice = (
            "Give degrees of latitude and longitude or place names, or name other "
            "columns with `columns`"
            if has_date
            else "Set `date_format`, or name another column with `columns: {date: ...}`"
        )
        lacking = "location" if has_date else "date"
        raise InputError(
            f"{self.name}: no row has a usable {lacking}. Row {example.numbers[0]} "
            f"has {shown}. {advice}."
        )

    def _open_filters(self, where: str | None) -> list["RowFilter"]:
        rule = self.table.format.where
        if not (where or rule):
            return []
        from cellday.reading.row_filter import RowFilter
        from cellday.reading.where import compile_where

        inputs = compile_where(rule).inputs if rule else ()
        if any(self.table.find(name) is None for name, _ in inputs):
            rule = None
        (country,) = self.fields.get("country", (None,))
        return [RowFilter(each, self.cells, country) for each in (where, rule) if each]

    def _or_broken(self, rows: Rows, is_kept: pa.Array) -> pa.Array:
        """A broken record has nothing to judge it by, and must be seen."""
        broken = [number for number, fault in rows.faults.items() if fault != OVERLONG]
        if not broken:
            return is_kept
        return pc.or_(is_kept, pc.is_in(pa.array(rows.numbers), pa.array(broken)))

    def _read_types(self, rows: Rows) -> pa.Array:
        """Folded, and '' where blank: a scheme may give even a blank a type."""
        if "type" not in self.fields:
            return pa.repeat(BLANK, len(rows))
        marks = self.cells.marks
        cells = rows.columns[self.fields["type"][0]]
        text = cells.fill_null(BLANK) if cells.type == pa.string() else as_text(cells)
        return values.per_distinct(
            text,
            lambda each: "" if each.strip() in marks else fold_type(each),
            pa.string(),
        )

    def _read_carried(self, rows: Rows, index: int, kind: str) -> pa.Array:
        if kind == "string":
            return self.cells.text(rows, index)
        numbers = self.cells.number(rows, index)
        if kind == "double":
            return numbers
        # Publishers mark an unknown count with a negative number.
        is_count = pc.and_(pc.greater_equal(numbers, 0), pc.less(numbers, 2**53))
        return pc.round(pc.if_else(is_count, numbers, None)).cast(pa.int64())

    def _read_kept(self, rows: Rows) -> pa.Array:
        """For each row, a map from the name of each column under `keep` to its text."""
        width, count = len(self.kept_columns), len(rows)
        texts = [self.cells.text(rows, index) for index in self.kept_columns.values()]
        by_row = np.arange(width * count).reshape(width, count).T.ravel()
        return pa.MapArray.from_arrays(
            pa.array(np.arange(count + 1) * width, pa.int32()),
            pa.array(list(self.kept_columns)).take(by_row // count),
            pa.concat_arrays(texts).take(by_row),
        )


def any_date(found: Columns) -> bool:
    """Whether some event has a date."""
    return found["event_date"].null_count < len(found["event_date"])


def any_location(found: Columns) -> bool:
    """Whether some event has a point or a place name."""
    columns = [found[field] for field in ("latitude", *NAME_FIELDS) if field in found]
    return any(each.null_count < len(each) for each in columns)
