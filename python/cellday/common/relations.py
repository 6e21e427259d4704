"""How Python models get tables from dbt and hand them back."""

import os
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeAlias

import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from cellday.study import Study

ROWS_PER_BATCH = 61_440

Relation = Any
"""What `dbt.ref` gives: a DuckDB relation or a Spark DataFrame. Both have `filter`,
`select` and `join`."""

Rows: TypeAlias = pa.Table | pa.RecordBatchReader | pd.DataFrame | list[dict[str, Any]]
"""What a model returns. Its YAML gives the columns' order and types."""


def arrow(relation: Relation) -> pa.Table:
    if isinstance(relation, DuckDBPyRelation):
        return relation.to_arrow_table()
    return relation.toArrow()


def dataframe(relation: Relation) -> pd.DataFrame:
    return arrow(relation).to_pandas(date_as_object=False)


def record(relation: Relation) -> dict[str, Any]:
    """The only row of a table."""
    (row,) = arrow(relation).to_pylist()
    return row


@lru_cache(maxsize=1)
def _parse_study(settings: str) -> Study:
    return Study.model_validate_json(settings)


def study_of(stg_study: Relation) -> Study:
    return _parse_study(record(stg_study)["settings"])


def kept_count() -> int:
    """How many data sets, from the first, already have their rows in the database.

    A model whose YAML says that it `appends` gives rows for the others only.
    """
    return int(os.environ.get("CELLDAY_KEPT_DATASETS", 0))


def stack(frames: Iterator[pd.DataFrame]) -> pd.DataFrame:
    """Frames one below the other; there may be none."""
    filled = [part for part in frames if len(part)]
    return pd.concat(filled, ignore_index=True) if filled else pd.DataFrame()


def to_arrow(rows: Rows) -> pa.Table | pa.RecordBatchReader:
    """Rows as Arrow, with NULL for NaN."""
    if isinstance(rows, list):
        rows = pd.DataFrame(rows, dtype=object)
    if isinstance(rows, pd.DataFrame):
        return pa.Table.from_pandas(rows, preserve_index=False, nthreads=1)
    return rows


def store(rows: Rows, connection: DuckDBPyConnection, create: str, insert: str) -> None:
    """Replace a model's table. `insert` lacks only the name of what to read."""
    table = to_arrow(rows)
    failures: list[BaseException] = []
    if isinstance(table, pa.RecordBatchReader):
        table = pa.RecordBatchReader.from_batches(table.schema, _watch(table, failures))
    elif table.num_rows:
        # DuckDB gives each batch to one thread.
        table = pa.Table.from_batches(table.to_batches(ROWS_PER_BATCH))
    connection.begin()
    connection.execute(create)
    if not isinstance(table, pa.Table) or table.num_rows:
        connection.register("model_rows", table)
        try:
            connection.execute(insert + "model_rows")
        finally:
            if failures:
                raise failures[0] from None
        connection.unregister("model_rows")
    connection.commit()


def _watch(
    batches: pa.RecordBatchReader, failures: list[BaseException]
) -> Iterator[pa.RecordBatch]:
    """DuckDB would turn an error in a stream into one of its own, so set it aside."""
    try:
        yield from batches
    except BaseException as error:
        failures.append(error)
        raise
