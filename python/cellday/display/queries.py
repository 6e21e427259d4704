"""The queries that gather and thin the rows of result tables for showing."""

from importlib import resources
from typing import Any

import pandas as pd
import pyarrow as pa

from cellday.results import Results

Record = dict[str, Any]


class Queries:
    """The files in a package's folder `sql/`, by name.

    An Arrow table among the arguments can be read as a table of that name. The other
    arguments are the query's parameters.
    """

    def __init__(self, package: str) -> None:
        self._folder = resources.files(package) / "sql"

    def text(self, name: str) -> str:
        return (self._folder / f"{name}.sql").read_text("utf-8")

    def table(self, results: Results, name: str, **given: Any) -> pa.Table:
        tables = [key for key, value in given.items() if isinstance(value, pa.Table)]
        for key in tables:
            results.connection.register(key, given.pop(key))
        try:
            return results.connection.execute(self.text(name), given).to_arrow_table()
        finally:
            for key in tables:
                results.connection.unregister(key)

    def records(self, results: Results, name: str, **given: Any) -> list[Record]:
        return self.table(results, name, **given).to_pylist()

    def dataframe(self, results: Results, name: str, **given: Any) -> pd.DataFrame:
        return self.table(results, name, **given).to_pandas(date_as_object=False)


DISPLAY_SQL = Queries("cellday.display")


def records(results: Results, table: str) -> list[Record]:
    """A small result table, with None for NULL."""
    return results.connection.table(table).to_arrow_table().to_pylist()


def grouped(rows: list[Record], key: str) -> dict[Any, list[Record]]:
    groups: dict[Any, list[Record]] = {}
    for row in rows:
        groups.setdefault(row[key], []).append(row)
    return groups
