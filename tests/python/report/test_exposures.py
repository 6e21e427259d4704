"""The report and the exports work from the marts that their exposures name, alone."""

import re
import shutil

import duckdb
import pytest
import yaml

from cellday import Results
from cellday.commands.cli import main
from cellday.export.tables import leaderboard_as_json
from cellday.report import write_report
from support import ROOT


@pytest.fixture
def exposed(marked_up, tmp_path):
    """A copy of some results with only an exposure's tables."""

    def copy(name):
        listed = yaml.safe_load((ROOT / "models/exposures.yml").read_text("utf-8"))
        (exposure,) = (each for each in listed["exposures"] if each["name"] == name)
        kept = re.findall(r"ref\('(\w+)'\)", " ".join(exposure["depends_on"]))
        path = shutil.copy(marked_up.database, tmp_path)
        with duckdb.connect(path) as connection:
            for schema in ("staging", "intermediate"):
                connection.execute(f"drop schema {schema} cascade")
            for table in set(marked_up.table_names) - set(kept):
                connection.execute(f"drop table {table}")
        return Results(path)

    return copy


def test_the_report(exposed, marked_up, tmp_path):
    write_report(exposed("report"), tmp_path / "report.html")
    assert (tmp_path / "report.html").read_bytes() == marked_up.report.read_bytes()


def test_the_exports(exposed, marked_up, tmp_path):
    assert leaderboard_as_json(exposed("exports")) == leaderboard_as_json(marked_up)
    for words in (["events", "gold"], ["cell_scores"], ["tables"], ["figures"]):
        assert main(["export", *words, "--from", str(tmp_path)]) == 0
