"""Any supported file as a stream of events in one shape."""

import itertools
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from cellday.common.contracts import ARROW_TYPES
from cellday.errors import InputError
from cellday.reading.containers.grid import read_ahead
from cellday.reading.event_table import EventTable, any_date, any_location
from cellday.reading.layout import open_tables
from cellday.reading.locations import Columns
from cellday.reading.options import CARRIED_FIELDS, ReadOptions

EVENT_SCHEMA = pa.schema(
    {
        "source_file": pa.string(),
        "source_row": pa.int64(),
        "event_id": pa.string(),
        # A publisher's key. A record that comes again in a later file is a duplicate,
        # and so is one in the same file where a record has one row.
        "record_id": pa.string(),
        "is_whole_record": pa.bool_(),
        "event_date": pa.date32(),
        "end_date": pa.date32(),
        "date_slack_days": pa.int32(),
        "latitude": pa.float64(),
        "longitude": pa.float64(),
        "has_bad_coordinates": pa.bool_(),
        "city": pa.string(),
        "admin2": pa.string(),
        "admin1": pa.string(),
        "country": pa.string(),
        "place": pa.string(),
        "precision": pa.string(),
        "type_scheme": pa.string(),
        "source_type": pa.string(),
        **{field: ARROW_TYPES[kind] for field, kind in CARRIED_FIELDS.items()},
        "attributes": pa.map_(pa.string(), pa.string()),
    }
)
SHIFTED = (
    "the row has more cells than the header, so its columns may have shifted. Put "
    "quotes around any value that holds the separator, or head the extra column"
)
_COLUMN_TYPES = dict(zip(EVENT_SCHEMA.names, EVENT_SCHEMA.types, strict=True))
_FALSE = pa.scalar(False)


class EventFile:
    """An event file. Nothing is read until it is asked for."""

    def __init__(self, path: Path, options: ReadOptions) -> None:
        self.path, self._options = path, options
        self.read_count = self.filtered_count = 0
        """Data rows so far, and those of them that a condition left out."""
        self.point_headers: tuple[str, str] | None = None
        """`EventTable.point_headers` of the table that is being read."""
        self._facts: tuple[str, bool] | None = None
        self._opened: Iterator[EventTable] | None = None

    @property
    def format(self) -> str:
        """The publisher's format, or for a plain table its container."""
        return self._recognise()[0]

    @property
    def has_publisher_ids(self) -> bool:
        """Whether an id that comes again in a later file is the same record."""
        return self._recognise()[1]

    def batches(self, with_text: bool = True) -> Iterator[pa.RecordBatch]:
        """The events in file order."""
        self.read_count = self.filtered_count = 0
        for table in self.tables():
            yield from self._batches(table, with_text)

    def tables(self) -> Iterator[EventTable]:
        """The file's table, or one for each file in its archive."""
        self._recognise()
        opened, self._opened = self._opened, None
        return opened or self._open()

    def _recognise(self) -> tuple[str, bool]:
        """Open the file, and keep it open for the first reading only."""
        if self._facts is None:
            rest = self._open()
            first = next(rest)
            self._facts = first.table.format_name, first.has_publisher_ids
            self._opened = itertools.chain([first], rest)
        return self._facts

    def _open(self) -> Iterator[EventTable]:
        for tables in open_tables(self.path, self._options, flatten=True):
            yield EventTable(tables, self._options)

    def _batches(self, table: EventTable, with_text: bool) -> Iterator[pa.RecordBatch]:
        first_count, kept_count = self.read_count, 0
        last_row = table.table.skip
        has_date = has_location = False
        self.point_headers = table.point_headers
        for rows in read_ahead(table.data_rows(with_text)):
            if shifted := table.shifted_rows(rows):
                raise InputError(f"{table.name}, row {shifted[0]}: {SHIFTED}.")
            self.read_count += len(rows)
            kept = table.kept(rows)
            self.filtered_count += len(rows) - len(kept)
            kept_count += len(kept)
            last_row = int(rows.numbers[-1]) if len(rows) else last_row
            if len(kept):
                found = table.events(kept)
                has_date = has_date or any_date(found)
                has_location = has_location or any_location(found)
                yield as_batch(table.name, found)
        if kept_count and not (has_date and has_location):
            table.check_usable()
        if table.table.format.has_divider_rows:
            divider_count = (
                last_row - table.table.skip - (self.read_count - first_count)
            )
            self.read_count += divider_count
            self.filtered_count += divider_count


def read_events(path: Path, options: ReadOptions) -> EventFile:
    """Open a file of events. Bad input raises InputError, early or mid-stream."""
    return EventFile(path, options)


def as_batch(file: str, found: Columns) -> pa.RecordBatch:
    """The columns that a file has, among all those of `EVENT_SCHEMA`."""
    count = len(found["source_row"])
    name = pa.scalar(file.encode(errors="replace"), pa.string())
    found = {"has_bad_coordinates": pa.repeat(_FALSE, count)} | found
    found["source_file"] = pa.repeat(name, count)
    arrays = [
        found[column] if column in found else pa.nulls(count, kind)
        for column, kind in _COLUMN_TYPES.items()
    ]
    return pa.RecordBatch.from_arrays(arrays, schema=EVENT_SCHEMA)
