import pandas as pd
import pytest

from cellday import InputError
from cellday.matching.types import type_code_rows
from cellday.study import DataSet, Study

FAMILIES = {"protest": "demonstration", "riot": "demonstration"}


def agree(gold, system, rule=None, **options):
    """The pairs of a system type and a gold type that agree, from each type's count."""
    study = Study(
        gold=DataSet(name="gold", path="gold.csv"),
        systems=[DataSet(name="s", path="s.csv", **options)],
        **({"matching": {"only": rule}} if rule else {}),
    )
    counts = gold if isinstance(gold, dict) else dict.fromkeys(gold, 5)
    rows = [("gold", *each) for each in counts.items()] + [
        ("s", name, 5) for name in system
    ]
    tallies = pd.DataFrame(rows, columns=["dataset", "type", "row_count"])
    tallies = tallies.assign(
        list_type_key=0, status="scored", family=tallies.type.map(FAMILIES)
    )
    codes = type_code_rows(study, tallies).dropna(subset="type_code")
    pairs = codes.query("dataset == 's'").merge(
        codes.query("dataset == 'gold'"), on="type_code"
    )
    return set(zip(pairs.type_x, pairs.type_y, strict=True))


def test_everything_agrees_with_an_untyped_gold_list():
    assert agree({None}, {"riot", None}) == {("riot", None), (None, None)}


def test_a_blank_agrees_only_where_the_typed_gold_events_have_one_type():
    assert agree({"riot"}, {None}) == {(None, "riot")}
    assert agree({"riot", "protest", None}, {None, "riot"}) == {("riot", "riot")}
    assert agree({"riot", None}, {None}) == {(None, "riot"), (None, None)}


def test_one_stray_type_in_a_long_list_changes_nothing_for_the_rest():
    assert agree({"riot": 99, "roit": 1}, {None}) == {(None, "riot")}
    assert agree({"riot": 98, "roit": 1, "x": 1}, {None}) == {(None, "riot")}
    assert ("march", None) in agree({None: 99, "x": 1}, {"march"})
    assert agree({"riot": 9, "protest": 1}, {None}) == set()


def test_lists_that_share_no_type_stop_a_rule_that_uses_types():
    with pytest.raises(InputError, match=r"s: march\n  gold: protest"):
        agree({"protest"}, {"march"})
    with pytest.raises(InputError, match="share no type"):
        agree({"protest"}, {"demo"}, types={"march": "demo"})
    assert agree({"protest"}, {"march"}, types={}) == set()
    assert agree({"protest"}, {"march"}, rule={"rule": "same_event"}) == set()
    assert agree({"protest"}, {"riot"}) == set()
