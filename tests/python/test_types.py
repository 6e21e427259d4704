import pytest

from cellday import InputError
from cellday.matching.types import type_codes
from cellday.study import DataSet, Study


def agree(gold, system, rule=None, **options):
    """The pairs of a system type and a gold type that agree."""
    study = Study(
        gold=DataSet(name="gold", path="gold.csv"),
        systems=[DataSet(name="s", path="s.csv", **options)],
        **({"matching": {"only": rule}} if rule else {}),
    )
    codes = {row[:2]: row[2] for row in type_codes(study, {"gold": gold, "s": system})}
    return {
        (one, other)
        for one in system
        for other in gold
        if codes["s", one] is not None and codes["s", one] == codes["gold", other]
    }


def test_everything_agrees_with_an_untyped_gold_list():
    assert agree({None}, {"riot", None}) == {("riot", None), (None, None)}


def test_an_untyped_event_agrees_only_where_the_gold_list_has_one_type():
    assert agree({"riot"}, {None}) == {(None, "riot")}
    assert agree({"riot", "protest"}, {None, "riot"}) == {("riot", "riot")}
    assert agree({"riot", None}, {None}) == set()


def test_lists_that_share_no_type_stop_a_rule_that_uses_types():
    with pytest.raises(InputError, match=r"s: march\n  gold: protest"):
        agree({"protest"}, {"march"})
    with pytest.raises(InputError, match="share no type"):
        agree({"protest"}, {"demo"}, types={"march": "demo"})
    assert agree({"protest"}, {"march"}, types={}) == set()
    assert agree({"protest"}, {"march"}, rule={"rule": "window", "km": 5}) == set()
