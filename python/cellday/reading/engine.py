"""The private DuckDB connection on which the reader evaluates Arrow batches."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import duckdb
    import pyarrow as pa

_local = threading.local()


def connection() -> "duckdb.DuckDBPyConnection":
    """This thread's connection. Opening one costs more than reading a small file."""
    if not hasattr(_local, "connection"):
        from cellday import database

        _local.connection = database.connect()
        _local.connection.execute("set enable_external_access = false")
    return _local.connection


def query(sql: str, batch: "pa.Table", parameters: Sequence[object] = ()) -> "pa.Table":
    """Run `sql`, which reads the table `batch`, keeping the order of rows."""
    connection().register("batch", batch)
    try:
        return connection().execute(sql, parameters).to_arrow_table()
    finally:
        connection().unregister("batch")
