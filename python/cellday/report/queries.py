"""The queries in `sql/`, which gather and thin rows for drawing."""

from importlib import resources
from typing import Any

import pandas as pd
import pyarrow as pa

from cellday.results import Results

Record = dict[str, Any]


def ask(results: Results, name: str, **parameters: Any) -> pa.Table:
    text = resources.files(__package__).joinpath("sql", f"{name}.sql")
    answer = results.connection.execute(text.read_text("utf-8"), parameters)
    return answer.to_arrow_table()


def frame(results: Results, name: str, **parameters: Any) -> pd.DataFrame:
    return ask(results, name, **parameters).to_pandas(date_as_object=False)


def records(results: Results, table: str) -> list[Record]:
    """A small result table, with None for NULL."""
    return results.connection.table(table).to_arrow_table().to_pylist()


def grouped(rows: list[Record], key: str) -> dict[Any, list[Record]]:
    groups: dict[Any, list[Record]] = {}
    for row in rows:
        groups.setdefault(row[key], []).append(row)
    return groups
