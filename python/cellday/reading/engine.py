"""The private DuckDB database on which the reader evaluates Arrow batches."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from cellday.common import database

if TYPE_CHECKING:
    import pyarrow as pa


@cache
def sql(name: str) -> str:
    """The text of one of the reader's SQL files."""
    return (Path(__file__).parent / name).read_text("utf-8")


def cursor(is_spatial: bool = False) -> duckdb.DuckDBPyConnection:
    """A connection for one query, from whichever thread is pulling batches."""
    return _database(os.getpid(), is_spatial).cursor()


def query(
    sql: str,
    batch: "pa.Table",
    parameters: Sequence[object] | Mapping[str, object] = (),
    is_spatial: bool = False,
) -> "pa.Table":
    """Run `sql`, which reads the table `batch`, keeping the order of rows."""
    with cursor(is_spatial) as connection:
        connection.register("batch", batch)
        return connection.execute(sql, parameters).to_arrow_table()


@cache
def _database(process_id: int, is_spatial: bool) -> duckdb.DuckDBPyConnection:
    """One for each process: opening it costs more than reading a small file."""
    connection = database.connect()
    if is_spatial:
        database.load_spatial(connection)
    connection.execute("set enable_external_access = false")
    return connection
