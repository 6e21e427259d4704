"""The result database on its own."""

import lzma
import shutil

import duckdb
import pandas as pd

from cellday import Results
from cellday.commands.cli import main
from cellday.common.folders import model_files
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
        # test_integration.py opens the tables of an integration.
        if "Table" in type(value).__name__
        and model_files()[name].parent.name != "integration"
    ]
    assert len(declared) > 20
    for name in declared:
        assert len(getattr(demo, name).columns) > 1


def test_results_of_format_version_1_open_and_export(tmp_path, capsys):
    """The file holds generated events, scored by the first release."""
    packed = ROOT / "tests/python/released/version_1.duckdb.xz"
    (tmp_path / "cellday.duckdb").write_bytes(lzma.decompress(packed.read_bytes()))
    with Results(tmp_path) as results:
        assert results.study.format_version.item() == 1
        assert len(results.table_names) == 22
        assert all(len(results.table(name).columns) for name in results.table_names)
        assert results.leaderboard.match_precision[0] == 1
        assert "Leaderboard, by F1 under the rule 'dated'" in repr(results)
        scored_count = results.leaderboard.scored_count[0]
    for words in (["events", "most"], ["tables"], ["figures"], ["parquet"]):
        out = tmp_path / words[0]
        out.mkdir()
        assert main(["export", *words, "--from", str(tmp_path), "--out", str(out)]) == 0
        assert list(out.rglob("*.*")), capsys.readouterr()
    (written,) = (tmp_path / "events").iterdir()
    events = pd.read_csv(written)
    assert (len(events), set(events.text)) == (scored_count, {"A generated event"})
