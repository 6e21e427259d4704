"""A study that adds systems to the last run's keeps that run's rows."""

import os

import duckdb
import pytest

import cellday
import generated
from cellday.running.reuse import Reuse
from cellday.study import load_study
from support import assert_same_tables, column


def test_an_added_system_gives_the_tables_of_a_full_run(tmp_path):
    gold, systems = generated.lists(5)
    systems["few"] = systems["few"].assign(
        admin1="Another", type=["riot", "march"] * 12 + [None]
    )
    for name, events in {"gold": gold, **systems}.items():
        events.to_csv(tmp_path / f"{name}.csv", index=False)
    listed = {
        name: {"path": tmp_path / f"{name}.csv"} for name in ("many", "even", "few")
    }
    listed["even"]["dedupe"] = listed["few"]["dedupe"] = {"km": 5}

    def score(count, out):
        chosen = dict(list(listed.items())[:count])
        return cellday.score(
            gold=tmp_path / "gold.csv", systems=chosen, out=out, **generated.SETTINGS
        )

    first, added, full = (
        score(2, tmp_path / "out"),
        score(3, tmp_path / "out"),
        score(3, None),
    )
    is_new = column(added, "select dataset, is_new from staging.stg_datasets")
    assert is_new == {"gold": False, "many": False, "even": False, "few": True}
    assert_same_tables(added, full)
    assert len(first.leaderboard) == 2


def edit_input(folder):
    """The same size and the same modification time."""
    before = (folder / "a.csv").stat()
    (folder / "a.csv").write_text("B")
    os.utime(folder / "a.csv", ns=(before.st_atime_ns, before.st_mtime_ns))


def edit_results(folder):
    with duckdb.connect(folder / "cellday.duckdb") as connection:
        connection.execute("create table mine as select 1")


def edit_study(text):
    return lambda folder: (folder / "study.yml").write_text(text)


PLACES = "gold: g.csv\nplaces: {overrides: o.csv}\n"


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        (edit_study(PLACES + "systems: [a.csv, b.csv]"), 2),
        (edit_study(PLACES + "systems: [b.csv, a.csv]"), 0),
        (edit_study(PLACES + "systems: [a.csv]\nunits: {time: week}"), 0),
        (edit_input, 0),
        (edit_results, 0),
        (lambda folder: (folder / "o.csv").write_text("other"), 0),
    ],
)
def test_any_other_change_starts_afresh(tmp_path, change, kept):
    for name in "abgo":
        (tmp_path / f"{name}.csv").write_text("A")
    (tmp_path / "study.yml").write_text(PLACES + "systems: [a.csv]")
    duckdb.connect(tmp_path / "cellday.duckdb").close()
    (tmp_path / "build").mkdir()
    Reuse(load_study(tmp_path / "study.yml"), tmp_path, False).remember()
    change(tmp_path)
    later = Reuse(load_study(tmp_path / "study.yml"), tmp_path, False)
    assert later.copy_kept(tmp_path / "build") == kept
    assert (tmp_path / "build/cellday.duckdb").exists() == bool(kept)
