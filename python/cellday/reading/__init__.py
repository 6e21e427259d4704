"""Event files and other tables, as publishers export them and people save them.

The readers are imported on first use, so that checking a study file stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cellday.reading.options import FIELDS as FIELDS
from cellday.reading.options import ReadOptions as ReadOptions

if TYPE_CHECKING:
    from cellday.reading.events import EVENT_SCHEMA as EVENT_SCHEMA
    from cellday.reading.events import EventFile as EventFile
    from cellday.reading.events import read_events as read_events
    from cellday.reading.records import read_records as read_records

_MODULES = {
    "events": ("EVENT_SCHEMA", "EventFile", "read_events"),
    "records": ("read_records",),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
