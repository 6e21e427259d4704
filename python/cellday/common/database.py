"""DuckDB connections that stay offline and keep to the run's limits."""

import os
from importlib import resources

import duckdb


def configure(connection: duckdb.DuckDBPyConnection) -> None:
    """Apply the settings that every connection shares."""
    connection.execute("set global autoinstall_known_extensions = false")
    connection.execute("set enable_progress_bar = false")
    for setting in ("memory_limit", "threads", "temp_directory"):
        if value := os.environ.get(f"CELLDAY_{setting.upper()}"):
            connection.execute(f"set global {setting} = ?", [value])


def thread_count() -> int:
    """How many threads a step may use."""
    return int(os.environ.get("CELLDAY_THREADS") or os.cpu_count() or 1)


def connect() -> duckdb.DuckDBPyConnection:
    """A private in-memory database."""
    connection = duckdb.connect()
    configure(connection)
    return connection


def load_spatial(connection: duckdb.DuckDBPyConnection) -> None:
    """Load the spatial extension from its wheel; `install` would need the network."""
    wheel = resources.files("duckdb_extension_spatial")
    folder = wheel / "extensions" / f"v{duckdb.__version__}"
    # As a statement, since `load_extension` stops every other thread while it works.
    connection.execute(f"load {literal(folder / 'spatial.duckdb_extension')}")


def literal(path: object) -> str:
    """A path as a SQL string, for the statements that take no parameters."""
    return "'" + str(path).replace("'", "''") + "'"
