"""Prepares dbt's DuckDB connection."""

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from cellday import database


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        database.configure(conn)
        # Models join in the order written, with the smaller table on the right. Left to
        # guess, DuckDB may first join two large tables on a column of a single value.
        conn.execute(
            "set global disabled_optimizers = 'join_order,build_side_probe_side'"
        )
        conn.execute("set global preserve_insertion_order = false")
        database.load_spatial(conn)
