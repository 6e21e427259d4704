"""The command line: exit status, messages, and what is left on disk."""

import os
import shutil
import subprocess
import time

import duckdb
import pytest

import cellday
from support import CELLDAY, cellday_command

EVENTS = "date,latitude,longitude\n2020-06-01,41.6,-87.5\n2020-06-02,39.7,-105\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "gold.csv").write_text(EVENTS)
    (tmp_path / "ours.csv").write_text(EVENTS)
    (tmp_path / "undated.csv").write_text("latitude,longitude\n41.6,-87.5\n")
    (tmp_path / "results").mkdir()
    for name in ("cellday.duckdb", "report.html"):
        (tmp_path / "results" / name).write_text("earlier")
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in (folder / "results").iterdir()}


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("systems: [absent.csv]", "absent.csv"),
        ("systems: [ours.csv]\nareas: {}", "unknown key 'areas'"),
        ("systems: [undated.csv]", "date"),
        ("systems: [{path: ours.csv, where: 'latitude >'}]", "where"),
        ("systems: [{path: ours.csv, where: 'size > 3'}]", "size"),
        ("systems: [ours.csv]\narea: {countries: [FR]}", "2 outside_area"),
    ],
)
def test_bad_input_exits_2_and_leaves_earlier_results(folder, lines, cause):
    before = contents(folder)
    (folder / "study.yml").write_text(f"gold: gold.csv\n{lines}\n")
    done = cellday_command("score", "study.yml", cwd=folder)
    assert done.returncode == 2
    assert cause in done.stderr
    assert "Traceback" not in done.stderr and ".py" not in done.stderr
    assert contents(folder) == before


def test_a_killed_run_loses_nothing_and_the_next_one_tidies_up(folder):
    words = ["score", "--gold", "gold.csv", "ours.csv", "--scores-only"]
    words += ["--period", "2020-05-31", "2 June 2020"]
    process = subprocess.Popen(
        [*CELLDAY, *words], cwd=folder, stderr=subprocess.DEVNULL
    )
    while not list(folder.glob("results/.*/cellday.duckdb.wal")):
        assert process.poll() is None
        time.sleep(0.01)
    process.kill()
    process.wait()
    assert (folder / "results/cellday.duckdb").read_text() == "earlier"
    assert (folder / "results/report.html").read_text() == "earlier"

    done = cellday_command(
        *words, cwd=folder, env=os.environ | {"DBT_TARGET": "theirs"}
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "Period: 2020-05-31 to 2020-06-02; 3 days" in done.stdout
    # The earlier report would describe another run.
    assert list(contents(folder)) == ["cellday.duckdb"]
    assert "score_intervals" not in cellday.Results(folder / "results").table_names


def test_an_open_database_does_not_block_a_run_and_nothing_is_printed(
    folder, demo, capfd
):
    shutil.copy(demo.database, folder / "results/cellday.duckdb")
    with duckdb.connect(folder / "results/cellday.duckdb") as held:
        held.execute("create table scratch as select 1")
        results = cellday.score(
            gold=folder / "gold.csv",
            systems=[folder / "ours.csv"],
            out=folder / "results",
        )
        assert held.execute("select count(*) from leaderboard").fetchone() == (3,)
    assert list(results.leaderboard.system) == ["ours"]
    assert "scratch" not in cellday.Results(folder / "results").table_names
    assert capfd.readouterr() == ("", "")


def test_check_lists_problems_by_row(folder):
    (folder / "typed.csv").write_text(
        "date,place\n2020-06-01,Reno\nsoon,Reno\n2020-06-01,Qzxvjk\n"
    )
    done = cellday_command("check", "typed.csv", cwd=folder)
    assert done.returncode == 0
    assert "soon" in done.stdout and "Qzxvjk" in done.stdout
    done = cellday_command("check", "undated.csv", "ours.csv", cwd=folder)
    assert done.returncode == 2
    assert "undated.csv" in done.stderr and "ours.csv" in done.stdout


def test_python_raises_input_errors(folder):
    with pytest.raises(cellday.InputError, match="undated"):
        cellday.score(gold=folder / "gold.csv", systems={"a": folder / "undated.csv"})
    with pytest.raises(cellday.InputError, match="unknown key 'aera'"):
        cellday.score(gold=folder / "gold.csv", systems=[folder / "ours.csv"], aera={})
