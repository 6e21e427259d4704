"""The dbt models on Spark. Tables are Parquet, and all but the largest are also kept
in the result database."""

import contextlib
import glob
import os
import re
import sys
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.contracts.connection import AdapterResponse
from dbt.adapters.spark import SparkAdapter
from dbt_common.exceptions import DbtRuntimeError
from py4j.protocol import Py4JJavaError
from pyspark.errors import PySparkException
from pyspark.sql import DataFrame, SparkSession

from cellday.common.database import literal
from cellday.common.folders import DATABASE
from cellday.errors import InputError
from cellday.running.connection import prepare
from cellday.running.output import PARQUET_PREFIX
from cellday.running.python_models import Model, store
from cellday.staging.files import ROWS_FOLDER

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
        prepare(self.results)
        self.results.execute("create schema staging; create schema intermediate")

    def folder(self, table: str) -> Path:
        return self.build / "tables" / table

    def execute(self, statements: str) -> None:
        with self.results.cursor() as connection:
            connection.execute(statements)

    def table(self, name: str, types: dict[str, str], create: str) -> "Table":
        return Table(self, name, types, create)

    def open_rows(self) -> None:
        """Make the source `reader.rows` known to both engines, once it is written."""
        folder = _quoted(self.build / ROWS_FOLDER)
        self.session.sql("create schema reader")
        self.session.sql(f"create table reader.rows using parquet location '{folder}'")
        self.execute("attach ':memory:' as reader")
        self.view_parquet("reader.rows", self.build / ROWS_FOLDER)

    def view_parquet(self, name: str, folder: Path) -> None:
        files = literal(Path(glob.escape(str(folder))) / "*.parquet")
        self.execute(f"create view {name} as from read_parquet({files})")

    def close(self) -> None:
        """Move the large tables to the folder that goes out with the results."""
        if self.large_tables:
            self.large_folder.mkdir()
            self.results.execute(_PARQUET_TABLES)
        for table in sorted(self.large_tables):
            self.folder(table).rename(self.large_folder / table)
            self.results.execute(f"drop view {table}")
            self.results.execute(
                "insert into parquet_tables values (?, ?)",
                [table, f"{self.large_folder.name}/{table}"],
            )
        self.results.close()


@dataclass(frozen=True)
class Table:
    """One model's table. Whichever engine makes its rows, both can then read it."""

    engine: Engine
    name: str
    types: dict[str, str]
    create: str

    def from_model(self, model: Model, dbt_class: Any, is_distributed: bool) -> None:
        session = self.engine.session
        with self.engine.results.cursor() as connection, _input_errors():
            if is_distributed:
                rows = model(dbt_class(session.table), session)
            else:
                dbt = dbt_class(lambda name: connection.sql(f"from {name}"))
                rows = model(dbt, connection)
            store(rows, connection, self.types, self.name, self.create)
        if self.name == "staging.stg_files":
            self.engine.open_rows()
        self._hand_to_spark()

    def from_duckdb(self, statements: str) -> None:
        self.engine.execute(statements)
        self._hand_to_spark()

    def from_spark(self, rows: DataFrame) -> None:
        folder = self.engine.folder(self.name)
        cast = [rows[name].cast(kind).alias(name) for name, kind in self.types.items()]
        rows.select(cast).write.parquet(str(folder))
        with self.engine.results.cursor() as connection:
            written = connection.read_parquet(
                sorted(map(str, folder.glob("*.parquet")))
            )
            if len(written) > self.engine.most_rows:
                self.engine.large_tables.append(self.name)
                self.engine.view_parquet(self.name, folder)
            else:
                connection.register("written", written)
                insert = f"insert into {self.name} by name from written"
                connection.execute(f"{self.create} {insert}")
        self._declare()

    def _hand_to_spark(self) -> None:
        folder = self.engine.folder(self.name)
        folder.mkdir(parents=True)
        with self.engine.results.cursor() as connection:
            connection.table(self.name).write_parquet(str(folder / "rows.parquet"))
        self._declare()

    def _declare(self) -> None:
        columns = ", ".join(f"`{name}` {kind}" for name, kind in self.types.items())
        location = f"using parquet location '{_quoted(self.engine.folder(self.name))}'"
        self.engine.session.sql(f"create table {self.name} ({columns}) {location}")


def _quoted(path: Path) -> str:
    return re.sub(r"(['\\])", r"\\\1", str(path))


@contextlib.contextmanager
def _input_errors() -> Iterator[None]:
    """Bad input on an executor reaches the driver as text."""
    try:
        yield
    except (PySparkException, Py4JJavaError) as error:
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
        except InputError as error:
            raise DbtRuntimeError(f"cellday: {error}") from None
        except duckdb.Error as error:
            raise DbtRuntimeError(str(error)) from None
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
