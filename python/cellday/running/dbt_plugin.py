"""Prepares dbt's DuckDB connection."""

from typing import Any

from dbt.adapters.duckdb.plugins import BasePlugin
from duckdb import DuckDBPyConnection
from pydantic import ByteSize, TypeAdapter

from cellday.common import database

_ENOUGH_BYTES = 4 * 10**9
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
        ((most,),) = conn.execute("select current_setting('memory_limit')").fetchall()
        # DuckDB would fill its share of the machine with tables that it has written,
        # and leave little for the Python models.
        share = TypeAdapter(ByteSize).validate_python(most)
        conn.execute(
            f"set memory_limit = '{min(share, max(_ENOUGH_BYTES, share // 5))}B'"
        )
        database.configure(conn)
        for name, value in _SETTINGS.items():
            conn.execute(f"set global {name} = '{value}'")
        if self.loads_spatial:
            database.load_spatial(conn)
