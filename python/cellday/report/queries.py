"""The report's own queries, in `sql/`."""

from cellday.display.queries import Queries

REPORT_SQL = Queries("cellday.report")
