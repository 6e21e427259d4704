"""Event files and other tables, as publishers export them and people save them."""

from cellday.reading.events import EVENT_SCHEMA, EventFile, read_events
from cellday.reading.options import FIELDS, ReadOptions
from cellday.reading.records import read_records

__all__ = [
    "EVENT_SCHEMA",
    "FIELDS",
    "EventFile",
    "ReadOptions",
    "read_events",
    "read_records",
]
