"""Prepares dbt's DuckDB connection."""

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from cellday import database


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        database.configure(conn)
        database.load_spatial(conn)
