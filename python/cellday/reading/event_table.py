"""One table's rows as events."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pyarrow as pa
import pyarrow.compute as pc

from cellday.common.spreadsheets import without_apostrophes
from cellday.errors import InputError
from cellday.reading import carried, values
from cellday.reading.cells import Cells
from cellday.reading.containers.delimited import OVERLONG
from cellday.reading.containers.grid import BLANK, Rows, as_text
from cellday.reading.event_types import WORDS
from cellday.reading.fields import choose_table, type_scheme
from cellday.reading.layout import without_headers
from cellday.reading.locations import Columns, Locations
from cellday.reading.options import CARRIED_FIELDS, NAME_FIELDS, ReadOptions
from cellday.reading.spelling import fold_type, tidy
from cellday.reading.table import Table

if TYPE_CHECKING:
    from cellday.reading.row_filter import RowFilter

TEXT_FIELDS = ("text", "url")
_COLUMNS = {"id": "event_id", "date": "event_date", "type": "source_type"}
"""The column of a field, where their names differ."""
_REMARKS = re.compile("source|comment|remark|note", re.IGNORECASE)


class EventTable:
    """The table of events in a file, with everything needed to read it."""

    def __init__(self, tables: list[Table], options: ReadOptions) -> None:
        self.table, self.fields = choose_table(tables, options)
        self.name = self.table.grid.name
        self.cells = Cells(self.table, self.fields, options)
        self._locations = Locations(self.cells, self.fields, options)
        format = self.table.format
        conditions = [self._condition(where) for where in format.where or ()]
        if options.where and self.fields:
            conditions.append(self._condition(options.where, is_optional=False))
        self._filters = list(filter(None, conditions))
        # A field whose column the user chose is no longer the publisher's.
        self._corrections = [
            (
                condition,
                {at: each.set[at] for at in each.set if at not in options.columns},
            )
            for each in format.corrections
            if (condition := self._condition(each.where))
        ]
        self.type_scheme = type_scheme(self.table, self.fields) or WORDS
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
        has_key = format.has_record_ids or bool(format.record_key)
        return has_key and self.fields.get("id") in own

    @property
    def point_headers(self) -> tuple[str, str] | None:
        """The headers of latitude and longitude, if the file names its columns."""
        coordinates = self._locations.coordinates
        is_by_position = self.table.names == self.table.format.layout
        return coordinates.headers if coordinates and not is_by_position else None

    def used_columns(self, with_text: bool = True) -> list[int]:
        """The positions of the columns that the fields, conditions and `keep` need."""
        conditions = [*self._filters, *(each for each, _ in self._corrections)]
        return [
            *(
                index
                for field in sorted(self.fields, key=lambda field: field != "date")
                if with_text or field not in TEXT_FIELDS
                for index in self.fields[field]
            ),
            *(index for each in conditions for index in each.columns),
            *self.kept_columns.values(),
        ]

    def data_rows(
        self, with_text: bool = True, every_column: bool = False
    ) -> Iterator[Rows]:
        """Every data row, with the columns that are used or else with all."""
        others = range(len(self.table.names) if every_column else 0)
        wanted = [*self.used_columns(with_text), *others]
        for rows in self.table.rows(wanted) if self.fields else ():
            yield without_headers(self.table, self.fields, rows)

    def is_odd_code(self, source_type: str) -> bool:
        """Whether a type is not spelt as the format's pattern for its column asks."""
        return bool(source_type) and any(
            (self.table.find(name),) == self.fields.get("type")
            and not pattern.fullmatch(source_type)
            for name, pattern in self.table.format.patterns.items()
        )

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
                found[field] = carried.read_field(
                    self.cells, rows, self.fields[field], kind
                )
        if "id" in self.fields:
            found["event_id"] = self.cells.text(rows, self.fields["id"][0])
        if "event_id" in found and pc.ends_with(found["event_id"], ".0").true_count:
            found["event_id"] = pc.replace_substring_regex(
                found["event_id"], r"^(\d+)\.0$", r"\1"
            )
        if self.has_publisher_ids:
            found |= self._record_ids(found)
        if not self._ignores_type:
            found["source_type"] = self._read_types(rows)
        found["type_scheme"] = pa.repeat(self.type_scheme, len(rows))
        if self.kept_columns:
            found["attributes"] = carried.read_kept(self.cells, rows, self.kept_columns)
        for condition, changes in self._corrections:
            holds = condition.keeps(rows)
            for field, value in changes.items() if holds.true_count else ():
                column = _COLUMNS.get(field, field)
                others = found.get(column, pa.nulls(len(rows), pa.string()))
                found[column] = pc.if_else(
                    holds, pa.scalar(value).cast(others.type), others
                )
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

    def _condition(self, where: str, is_optional: bool = True) -> "RowFilter | None":
        """A format's own condition applies only to a file that has its columns."""
        from cellday.reading.row_filter import RowFilter
        from cellday.reading.where import compile_where

        inputs = compile_where(where).inputs
        if is_optional and any(self.table.find(name) is None for name, _ in inputs):
            return None
        return RowFilter(where, self.cells, self.fields.get("country", (None,))[0])

    def _record_ids(self, found: Columns) -> Columns:
        key = self.table.format.record_key
        parts = [found[_COLUMNS[field]].cast(pa.string()) for field in key or ["id"]]
        ids = pc.binary_join_element_wise(*parts, " ") if parts[1:] else parts[0]
        # A spreadsheet shortens long ids to the likes of 1.2E+11, and many become one.
        is_rounded = pc.match_substring(ids, "E+")
        return {
            "record_id": pc.if_else(is_rounded, None, ids)
            if is_rounded.true_count
            else ids,
            "is_whole_record": pa.repeat(bool(key), len(ids)),
        }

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
            without_apostrophes(text),
            lambda each: "" if each.strip() in marks else fold_type(each),
            pa.string(),
        )


def any_date(found: Columns) -> bool:
    """Whether some event has a date."""
    return found["event_date"].null_count < len(found["event_date"])


def any_location(found: Columns) -> bool:
    """Whether some event has a point or a place name."""
    columns = [found[field] for field in ("latitude", *NAME_FIELDS) if field in found]
    return any(each.null_count < len(each) for each in columns)
