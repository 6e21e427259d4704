"""What the `typed_table` materialization does with a Python model."""

from collections.abc import Callable
from typing import Any

from duckdb import DuckDBPyConnection

from cellday.common.contracts import Rows, fitted
from cellday.errors import InputError

Model = Callable[[Any, Any], Rows]


def store(
    rows: Rows,
    connection: DuckDBPyConnection,
    types: dict[str, str],
    table: str,
    create: str,
) -> None:
    """Replace `table`, which the statement `create` makes anew."""
    connection.register("model_rows", fitted(rows, types))
    insert = f"insert into {table} by name from model_rows"
    connection.execute(f"begin; {create} {insert}; commit")
    connection.unregister("model_rows")


def storing(
    model: Model, types: dict[str, str], table: str, create: str
) -> Callable[[Any, DuckDBPyConnection], None]:
    """The model, changed to store its rows and to leave bad input for SQL to raise.

    dbt would wrap an exception's message in a traceback.
    """

    def run(dbt: Any, session: DuckDBPyConnection) -> None:
        refusal = None
        try:
            store(model(dbt, session), session, types, table, create)
        except InputError as error:
            refusal = str(error)
        session.execute("set variable refusal = ?", [refusal])

    return run
