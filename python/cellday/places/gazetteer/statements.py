"""Runs the SQL files that build and read the gazetteer."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from cellday.common.database import literal

FOLDER = Path(__file__).parent / "sql"


def run(
    connection: DuckDBPyConnection, step: str | Path, /, **variables: object
) -> DuckDBPyConnection:
    """Run a file's statements, which read `variables` with `getvariable`."""
    for name, value in variables.items():
        connection.execute(f"set variable {name} = ?", [value])
    path = step if isinstance(step, Path) else FOLDER / f"{step}.sql"
    return connection.execute(path.read_text("utf-8"))


def attach(connection: DuckDBPyConnection, path: Path, mode: str) -> None:
    connection.execute(f"attach if not exists {literal(path)} as gazetteer ({mode})")
