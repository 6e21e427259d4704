"""The result database on its own, and plain dbt in a fresh copy of the project."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb

from cellday import Results
from support import ROOT

PLAIN_TYPES = {"VARCHAR", "BIGINT", "INTEGER", "DOUBLE", "BOOLEAN", "DATE"}


def test_a_renamed_copy_opens_with_no_extension_and_is_described(demo, tmp_path):
    copy = shutil.copy(demo.database, tmp_path / "another name.db")
    config = {"autoload_known_extensions": False, "enable_external_access": False}
    with duckdb.connect(copy, read_only=True, config=config) as connection:
        tables = connection.sql(
            "select schema_name, table_name, comment from duckdb_tables()"
        ).fetchall()
        for schema, name, comment in tables:
            connection.sql(f"select * from {schema}.{name}").fetchall()
            assert comment, name
        assert not connection.sql("from duckdb_views() where not internal").fetchall()
        columns = connection.sql("from duckdb_columns() where not internal").df()
    assert set(columns.data_type) <= PLAIN_TYPES
    assert columns.comment.str.len().min() > 5 and columns.comment.notna().all()
    assert len(tables) > len(demo.table_names) > 20


def test_results_have_an_attribute_for_each_table_that_they_declare(demo):
    declared = [
        name
        for name, value in vars(Results.__base__).items()
        if "Table" in type(value).__name__
    ]
    assert len(declared) > 20
    for name in declared:
        assert len(getattr(demo, name).columns) > 1


def test_plain_dbt_runs_tests_and_documents_the_demo(demo, tmp_path):
    for name in ("analyses", "macros", "models", "seeds", "tests/data"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(ROOT / name, tmp_path)
    environment = {k: v for k, v in os.environ.items() if k != "CELLDAY_STUDY"}
    for words in (["run"], ["test"], ["seed"], ["docs", "generate"]):
        done = subprocess.run(
            [Path(sys.executable).with_name("dbt"), *words],
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout[-3000:]
        assert "WARNING" not in done.stdout
    with Results(tmp_path) as results:
        assert results.leaderboard.equals(demo.leaderboard)
        order = ["system", "rule", "gold_event_key"]
        one, other = (
            r.matches.sort_values(order, ignore_index=True) for r in (results, demo)
        )
        assert one.equals(other)
    catalog = json.loads((tmp_path / "target/catalog.json").read_text())
    assert catalog["nodes"]["model.cellday.events"]["columns"]["status"]["comment"]
