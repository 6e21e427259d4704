"""The dbt models on Spark. Tables are Parquet, and all but the largest are also kept
in the result database."""

import contextlib
import os
import re
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.contracts.connection import AdapterResponse
from dbt.adapters.spark import SparkAdapter
from dbt_common.exceptions import DbtRuntimeError
from pyspark.errors import PySparkException
from pyspark.sql import DataFrame, SparkSession

from cellday.common import database
from cellday.common.relations import store
from cellday.errors import InputError
from cellday.running.output import DATABASE, PARQUET_PREFIX

MOST_ROWS_KEPT = 20_000_000
_PARQUET_TABLES = """
    create table parquet_tables (table_name varchar, folder varchar);
    comment on table parquet_tables is
        'One row per table that is too large for this file and was left as Parquet.';
    comment on column parquet_tables.table_name is 'The table, with its schema.';
    comment on column parquet_tables.folder is 'Its folder, relative to this file.';
"""


class Engine:
    """What the Spark materialization's scripts run against."""

    def __init__(self, session: SparkSession, build: Path) -> None:
        self.session, self.build = session, build
        self.large_folder = build / (PARQUET_PREFIX + build.name.rsplit("-")[-1])
        self.most_rows = int(os.environ.get("CELLDAY_MOST_ROWS_KEPT", MOST_ROWS_KEPT))
        self.large_tables: list[str] = []
        self.results = duckdb.connect(build / DATABASE)
        database.configure(self.results)
        self.results.execute("create schema staging; create schema intermediate")

    def folder(self, table: str) -> Path:
        return self.build / "tables" / table

    def store(
        self,
        rows: Any,
        schema: str,
        name: str,
        types: dict[str, str],
        create: str,
        insert: str,
    ) -> None:
        table = f"{schema}.{name}"
        folder = self.folder(table)
        with self.results.cursor() as connection:
            if isinstance(rows, DataFrame):
                cast = [
                    rows[column].cast(kind).alias(column)
                    for column, kind in types.items()
                ]
                with _input_errors():
                    rows.select(cast).write.parquet(str(folder))
                written = connection.read_parquet(
                    sorted(map(str, folder.glob("*.parquet")))
                )
                if len(written) > self.most_rows:
                    self.large_tables.append(table)
                else:
                    written.create_view("written_" + name)
                    connection.execute(
                        f"{create}{insert}written_{name}; drop view written_{name}"
                    )
            else:
                store(rows, connection, create, insert)
                folder.mkdir(parents=True)
                connection.table(table).write_parquet(str(folder / "rows.parquet"))
        columns = ", ".join(f"`{column}` {kind}" for column, kind in types.items())
        location = f"using parquet location '{_quoted(folder)}'"
        self.session.sql(f"create table {table} ({columns}) {location}")

    def close(self) -> None:
        """Move the large tables to the folder that goes out with the results."""
        if self.large_tables:
            self.large_folder.mkdir()
            self.results.execute(_PARQUET_TABLES)
        for table in sorted(self.large_tables):
            self.folder(table).rename(self.large_folder / table)
            self.results.execute(
                "insert into parquet_tables values (?, ?)",
                [table, f"{self.large_folder.name}/{table}"],
            )
        self.results.close()


def _quoted(path: Path) -> str:
    return re.sub(r"(['\\])", r"\\\1", str(path))


@contextlib.contextmanager
def _input_errors() -> Iterator[None]:
    """Bad input on an executor reaches the driver as text."""
    try:
        yield
    except PySparkException as error:
        found = re.search(
            r"(?s)cellday\.errors\.InputError: (.*?)(\n\n|\n\tat |$)", str(error)
        )
        if found is None:
            raise
        raise InputError(found[1]) from None


@contextlib.contextmanager
def spark_engine(build: Path, master: str, verbose: bool) -> Iterator[None]:
    """Start a session, and let dbt-spark run Python on its driver."""
    os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
    settings = {
        "spark.sql.catalogImplementation": "in-memory",
        "spark.sql.warehouse.dir": str(build / "warehouse"),
        # The default of 1 GB would refuse a large pair graph.
        "spark.driver.maxResultSize": "0",
        "spark.ui.showConsoleProgress": "false",
        "spark.log.level": "WARN" if verbose else "OFF",
        # An executor's task has one core.
        "spark.executorEnv.CELLDAY_THREADS": "1",
    }
    if master.startswith("local"):
        # Nothing on one machine needs to listen to the network.
        os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
        settings |= {
            "spark.driver.host": "127.0.0.1",
            "spark.driver.bindAddress": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.local.dir": str(build / "spill"),
            "spark.sql.shuffle.partitions": str(2 * (os.cpu_count() or 1)),
        }
        # On one machine the driver is also the executor, and gets what DuckDB would.
        settings["spark.driver.memory"] = os.environ.get("CELLDAY_MEMORY_LIMIT", "4g")
    try:
        with contextlib.chdir(build):
            builder = SparkSession.builder.master(master).appName("cellday")
            session = builder.config(map=settings).getOrCreate()
    except Exception as error:
        cause = "\n".join(str(error).splitlines()[:2])
        raise InputError(
            f"Spark did not start at {master}: {cause}\nIt needs Java 17 or later, and "
            "a --spark-master such as local[*] or spark://HOST:7077."
        ) from None
    engine = Engine(session, build)

    def submit_python_job(_: Any, model: Any, script: str) -> AdapterResponse:
        try:
            exec(compile(script, model["name"], "exec"), {"engine": engine})
        except Exception:
            raise DbtRuntimeError(traceback.format_exc()) from None
        return AdapterResponse(_message="OK")

    # dbt-spark can send Python only to Databricks.
    SparkAdapter.submit_python_job = submit_python_job
    try:
        yield
    finally:
        session.stop()
        engine.close()
