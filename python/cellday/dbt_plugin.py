"""Prepares dbt's DuckDB connection."""

from typing import Any

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection

from cellday import database

_SETTINGS = {
    # Models join in the order written, with the smaller table on the right. Left to
    # guess, DuckDB may first join two large tables on a column of a single value.
    "disabled_optimizers": "join_order,build_side_probe_side",
    # A model whose order matters says `order by`.
    "preserve_insertion_order": "false",
    # These two take a tenth of a large run and save little space.
    "disabled_compression_methods": "alprd,fsst",
}


class Plugin(BasePlugin):
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        self.loads_spatial = plugin_config["spatial"]

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        database.configure(conn)
        for name, value in _SETTINGS.items():
            conn.execute(f"set global {name} = '{value}'")
        if self.loads_spatial:
            database.load_spatial(conn)
