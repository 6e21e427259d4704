"""The command line: exit status, messages, and what is left on disk."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import duckdb
import pytest

import cellday
from cellday.running.output import OWN_COPY
from support import CELLDAY, cellday_command

EVENTS = "date,latitude,longitude\n2020-06-01,41.6,-87.5\n2020-06-02,39.7,-105\n"


@pytest.fixture
def folder(tmp_path, demo):
    (tmp_path / "gold.csv").write_text(EVENTS)
    (tmp_path / "ours.csv").write_text(EVENTS)
    (tmp_path / "undated.csv").write_text("latitude,longitude\n41.6,-87.5\n")
    shutil.copytree(demo.database.parent, tmp_path / "results")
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


@pytest.mark.slow
def test_a_killed_run_loses_nothing_and_the_next_one_tidies_up(folder):
    before = contents(folder)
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
    assert {name: (folder / "results" / name).read_bytes() for name in before} == before

    done = cellday_command(
        *words, cwd=folder, env=os.environ | {"DBT_TARGET": "theirs"}
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "Period: 2020-05-31 to 2020-06-02; 3 days" in done.stdout
    # The earlier report would describe another run.
    assert list(contents(folder)) == ["cellday.duckdb"]
    assert "score_intervals" not in cellday.Results(folder / "results").table_names


@pytest.mark.slow
def test_an_open_database_does_not_block_a_run_and_nothing_is_printed(folder, capfd):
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


@pytest.mark.slow
def test_python_raises_input_errors(folder):
    with pytest.raises(cellday.InputError, match="undated"):
        cellday.score(gold=folder / "gold.csv", systems={"a": folder / "undated.csv"})
    with pytest.raises(cellday.InputError, match="unknown key 'aera'"):
        cellday.score(gold=folder / "gold.csv", systems=[folder / "ours.csv"], aera={})


@pytest.mark.slow
def test_files_that_cellday_did_not_write_are_left_alone(folder):
    words = ["score", "--gold", "gold.csv", "ours.csv", "--out", "."]
    (folder / "report.html").write_text("<title>My thesis</title>")
    done = cellday_command(*words, cwd=folder)
    assert (
        done.returncode == 2 and "report.html is not a file that cellday" in done.stderr
    )
    done = cellday_command(*words, "--scores-only", "--verbose", cwd=folder)
    assert done.returncode == 0 and "report.html" not in done.stdout
    assert (folder / "report.html").read_text() == "<title>My thesis</title>"
    # dbt takes up the parse of an earlier run, put where it looks for its own.
    assert "Found " in done.stdout and "full parse" not in done.stdout

    (folder / "cellday.duckdb").unlink()
    with duckdb.connect(folder / "cellday.duckdb") as own:
        own.execute("create table notes as select 1")
    done = cellday_command(*words, "--scores-only", cwd=folder)
    assert done.returncode == 2 and "cellday.duckdb is not a file" in done.stderr


@pytest.mark.slow
def test_a_call_gets_its_own_results_though_another_run_follows(
    folder, demo, monkeypatch
):
    def run_and_be_followed(*arguments, run=subprocess.run, **keywords):
        done = run(*arguments, **keywords)
        shutil.copy(demo.database, folder / "results")
        return done

    monkeypatch.setattr(subprocess, "run", run_and_be_followed)
    results = cellday.score(
        gold=folder / "gold.csv",
        systems=[folder / "ours.csv"],
        out=folder / "results",
        scores_only=True,
    )
    assert list(results.leaderboard.system) == ["ours"]


@pytest.mark.slow
def test_a_relative_cache_lies_in_the_users_folder(folder):
    variables = os.environ | {"CELLDAY_CACHE": "cache"}
    done = cellday_command("demo", "--scores-only", cwd=folder, env=variables)
    assert done.returncode == 0, done.stderr
    assert len(list(folder.glob("cache/places/*.duckdb"))) == 1


def test_a_cache_that_cannot_be_made_is_named(folder):
    variables = os.environ | {"CELLDAY_CACHE": str(folder / "gold.csv" / "cache")}
    done = cellday_command("demo", cwd=folder, env=variables)
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "cache cannot be made: Not a directory" in done.stderr


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_named_and_loses_nothing(folder):
    before = contents(folder)
    words = ["score", "--gold", "gold.csv", "ours.csv", "--scores-only"]
    # The run's last write goes to a device that is always full.
    variables = os.environ | {OWN_COPY: "/dev/full"}
    done = cellday_command(*words, cwd=folder, env=variables)
    assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "the disk is full" in done.stderr and contents(folder) == before


def test_a_reader_that_stops_early_gets_no_traceback(folder):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as closed:
        done = subprocess.run(
            [*CELLDAY, "check", "gold.csv"],
            cwd=folder,
            stdout=closed,
            stderr=subprocess.PIPE,
            text=True,
        )
    assert (done.returncode, done.stderr) == (1, "")
