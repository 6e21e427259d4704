"""The exports' own queries, in `sql/`."""

from cellday.display.queries import Queries

EXPORT_SQL = Queries("cellday.export")
