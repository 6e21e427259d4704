import pytest
import yaml

from support import ROOT

FOLDER = ROOT / "analyses"
NAMES = sorted(path.stem for path in FOLDER.glob("*.sql"))


def answer(results, name):
    return results.sql((FOLDER / f"{name}.sql").read_text("utf-8"))


def test_each_is_described_and_in_the_manual():
    listed = yaml.safe_load((FOLDER / "analyses.yml").read_text("utf-8"))["analyses"]
    assert sorted(entry["name"] for entry in listed if entry["description"]) == NAMES
    manual = (ROOT / "docs" / "report.md").read_text("utf-8")
    assert [name for name in NAMES if f"`{name}`" not in manual] == []


# test_integration.py runs the one that reads an integration.
@pytest.mark.parametrize("name", sorted(set(NAMES) - {"capture_histories"}))
def test_each_runs_as_pasted(name, demo, marked_up):
    assert len(answer(demo, name)) + len(answer(marked_up, name)) > 0


def test_they_find_the_faults_that_the_demo_was_given(demo):
    towns = answer(demo, "recall_by_town_size")
    recall = towns.query("system == 'big_cities' and rule == 'dated'")["recall"]
    assert recall.iloc[0] < 0.3 < 0.8 < recall.iloc[3]
    pairs = answer(demo, "who_beats_whom")
    assert list(pairs.query("ahead == 'careful'")["is_clear"]) == [True, True]
    assert (pairs["lead_low"] < pairs["difference"]).all()
    assert (pairs["difference"] < pairs["lead_high"]).all()
    lags = answer(demo, "reporting_delay").set_index("system")["best_lag"]
    assert lags["careful"] == 0


def test_a_worked_case(marked_up):
    def rows(name, *columns):
        found = answer(marked_up, name)
        if "system" in found:
            found = found[found["system"] == "<script>"]
        return found[list(columns)].astype(str).to_numpy().tolist()

    assert rows("missed_events", "city", "cause", "source_row") == [
        ["<b>x", "nothing_near", "4"],
        ["=1+1", "wrong_date", "3"],
    ]
    assert rows("misses_by_cause", "side", "cause", "cause_share") == [
        ["gold", "nothing_near", "0.5"],
        ["gold", "wrong_date", "0.5"],
        ["system", "wrong_date", "1.0"],
    ]
    assert rows("found_by_no_system", "event_date", "longitude") == [
        ["2021-03-01", "-178.75"],
        ["2021-03-03", "179.25"],
    ]
    lost = answer(marked_up, "found_by_one_lost_by_another")
    lost = lost.query("found_by == '<script>' and lost_by != 'empty'")
    assert lost[["source_row", "cause"]].to_numpy().tolist() == [[2, "wrong_date"]]
    assert rows("gaps_in_the_gold_list", "gid") == []
    assert rows("doubtful_places", "written", "doubt") == [["=qzx", "not found"]]
