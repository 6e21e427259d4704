"""What shared tasks and CI jobs use: `each_system`, JSON and the regression gate."""

import json
import shutil

import duckdb
import pytest

from cellday import Results
from cellday.commands import score
from cellday.commands.cli import main
from cellday.errors import InputError
from cellday.export.tables import leaderboard_as_json
from cellday.study import load_study, save_study


@pytest.fixture
def score_demo(demo, tmp_path, monkeypatch, capsys):
    """`cellday score` on the demo's study, with the demo's results for its run."""
    (tmp_path / "study.yml").write_text(demo.study.settings[0], "utf-8")
    shutil.copy(demo.database, tmp_path)
    monkeypatch.setattr(score, "score", lambda *_: print("The summary"))

    def run(*words, change="select 1"):
        with duckdb.connect(tmp_path / "cellday.duckdb") as connection:
            connection.execute(change)
        study = str(tmp_path / "study.yml")
        status = main(["score", study, "--out", str(tmp_path), *words])
        return status, *capsys.readouterr()

    return run


def test_json_is_all_that_goes_to_standard_output(score_demo, demo):
    status, out, error = score_demo("--json")
    rows = json.loads(out)
    assert (status, error) == (0, "The summary\n")
    assert [row["match_f1"] for row in rows] == list(demo.leaderboard["match_f1"])
    assert rows[0]["chance_f1"] < rows[0]["match_f1_low"] < rows[0]["match_f1"]


def test_json_of_a_scores_only_run_has_nulls(merged):
    with Results(merged.database) as results:
        _, empty = json.loads(leaderboard_as_json(results))
    assert (empty["system"], empty["match_precision"]) == ("=none", None)


@pytest.mark.parametrize(
    ("low", "high", "baseline", "status", "message"),
    [
        # The study names careful first, so these are its leads over the others.
        (0.1, 0.3, "careful", 1, "'big_cities' is worse than 'careful'"),
        (-0.1, 0.3, "careful", 0, "No system is clearly worse"),
        (-0.3, -0.1, "careful", 0, "No system is clearly worse"),
        (-0.3, -0.1, "big_cities", 1, "(95% interval -0.300 to -0.100)"),
        ("null", "null", "careful", 2, "cannot judge 'big_cities', 'late_and_noisy'"),
        (0, 0, "Careful", 2, "needs one of the systems: 'careful', "),
    ],
)
def test_the_gate(score_demo, low, high, baseline, status, message):
    change = f"update score_differences set low = {low}, high = {high}"
    found, _, error = score_demo("--fail-if-worse-than", baseline, change=change)
    assert found == status and message in error


def test_the_gate_is_refused_without_intervals(score_demo):
    status, out, error = score_demo("--fail-if-worse-than=careful", "--scores-only")
    assert (status, out) == (2, "") and "--scores-only" in error


def test_each_system_gives_every_file_of_a_glob_its_keys(tmp_path):
    for name in ("gold", "team_a", "team_b", "own"):
        (tmp_path / f"{name}.csv").touch()
    path = tmp_path / "study.yml"
    path.write_text("""
        gold: gold.csv
        systems: [team_*.csv, {path: own.csv, delimiter: ","}, {merge: [team_a, own]}]
        each_system: {delimiter: ";", dedupe: {km: 5}}
    """)
    lists = load_study(path).datasets
    assert {name: each.delimiter for name, each in lists.items()} == {
        "gold": None,
        "team_a": ";",
        "team_b": ";",
        "own": ",",
        "team_a+own": None,
    }
    assert [part.dedupe.km for part in lists["team_a+own"].parts] == [5, 5]
    save_study(load_study(path), path)
    assert load_study(path).datasets == lists
    path.write_text("{gold: gold.csv, systems: own.csv, each_system: {name: a}}")
    with pytest.raises(InputError, match="each_system: unknown key 'name'"):
        load_study(path)
