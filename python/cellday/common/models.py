"""Runs a few of the project's model files without dbt.

`cellday check` and `cellday code` need one or two steps of the graph for a batch of
rows, and dbt takes seconds to start. Scores never come this way.
"""

import re
import runpy
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import jinja2
import pyarrow as pa
from duckdb import DuckDBPyConnection

from cellday.common.contracts import fitted
from cellday.common.folders import columns_of, model_files, project_folder

_MACRO = re.compile(r"(?s)\{%-? macro (\w+).*?endmacro -?%\}")


def run_models_directly(
    connection: DuckDBPyConnection,
    names: Iterable[str],
    given: Mapping[str, pa.Table],
) -> None:
    """Build these models, and those that they read, as temporary tables.

    A model in `given` is not built: those rows stand for it. A source is read as
    `SOURCE.TABLE`, so attach its database first.
    """
    built = set(given)
    for name, rows in given.items():
        connection.register(name, rows)

    def ref(name: str) -> str:
        if name not in built:
            built.add(name)
            _build(connection, name, ref)
        return name

    for name in names:
        ref(name)


def _build(
    connection: DuckDBPyConnection, name: str, ref: Callable[[str], str]
) -> None:
    path = model_files()[name]
    if path.suffix == ".sql":
        query = _template(path).render(ref=ref, source=_source)
        connection.execute(f"create or replace temp table {name} as {query}")
    elif path.suffix == ".csv":
        connection.read_csv(str(path), all_varchar=True, sep=",").create_view(name)
    else:
        dbt = SimpleNamespace(
            ref=lambda other: connection.table(ref(other)),
            source=lambda *parts: connection.sql(f"from {_source(*parts)}"),
        )
        rows = runpy.run_path(str(path))["model"](dbt, connection)
        types = {column["name"]: column["data_type"] for column in columns_of(name)}
        connection.register(name, fitted(rows, types))


def _source(source: str, table: str) -> str:
    return f"{source}.{table}"


@cache
def _template(path: Path) -> jinja2.Template:
    return _environment().from_string(path.read_text("utf-8"))


class _Return(Exception):
    """dbt's `return`, which ends a macro with a value."""


def _return(value: Any) -> None:
    raise _Return(value)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        extensions=["jinja2.ext.do"], undefined=jinja2.StrictUndefined
    )

    def macro(name: str, text: str) -> Callable[..., Any]:
        compiled = cache(lambda: getattr(environment.from_string(text).module, name))

        def call(*arguments: Any, **keywords: Any) -> Any:
            try:
                return compiled()(*arguments, **keywords)
            except _Return as returned:
                return returned.args[0]

        return call

    for path in project_folder().glob("macros/*.sql"):
        for found in _MACRO.finditer(path.read_text("utf-8")):
            environment.globals[found[1]] = macro(found[1], found[0])
    environment.globals |= {
        "config": lambda **_: "",
        "return": _return,
        "source": _source,
        "target": {"type": "duckdb"},
    }
    return environment
