"""Prepares dbt's DuckDB connection."""

from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError
from duckdb import DuckDBPyConnection

from cellday.errors import InputError
from cellday.running.connection import prepare


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        try:
            prepare(conn)
        except InputError as error:
            # dbt shows its own errors without a traceback.
            raise DbtRuntimeError(f"cellday: {error}") from None
