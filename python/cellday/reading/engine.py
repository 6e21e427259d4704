"""The private DuckDB database on which the reader evaluates Arrow batches."""

import os
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

import duckdb

from cellday.common import database

if TYPE_CHECKING:
    import pyarrow as pa


def cursor() -> duckdb.DuckDBPyConnection:
    """A connection for one query, from whichever thread is pulling batches."""
    return _database(os.getpid()).cursor()


def query(sql: str, batch: "pa.Table", parameters: Sequence[object] = ()) -> "pa.Table":
    """Run `sql`, which reads the table `batch`, keeping the order of rows."""
    with cursor() as connection:
        connection.register("batch", batch)
        return connection.execute(sql, parameters).to_arrow_table()


@cache
def _database(process_id: int) -> duckdb.DuckDBPyConnection:
    """One for each process: opening it costs more than reading a small file."""
    connection = database.connect()
    connection.execute("set enable_external_access = false")
    return connection
