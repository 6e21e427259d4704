"""Actors, deaths, confidence and kept columns, on one generated study."""

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import linear_sum_assignment

import cellday
import generated
import oracle
from cellday.common.settings import check_settings
from cellday.matching.problems import Batch
from cellday.study import Study
from support import built_again

SAME_EVENT = {"rule": "same_event"}
WEIGHTED = {"rule": "weighted", "km": 40, "days": 3, "fields": ["actor", "type"]}
TUNE_UNTIL = pd.Timestamp("2021-02-23")


def described(random, count, actors):
    return generated.events(random, count).assign(
        actor=random.choice(actors, count),
        deaths=pd.array(random.choice([0, 0, 1, 3, 8, 120, None], count), "Int64"),
        confidence=random.random(count).round(2),
        desk=random.choice(["Wire", "wire ", "Local", None], count),
    )


@pytest.fixture(scope="module")
def lists():
    random = np.random.default_rng(5)
    gold = described(random, 150, ["Army", "Police; army", "Rebels", None])
    ours = described(random, 200, ["ARMY", "Police", "Rebels", None])
    copy = gold.sample(frac=1, random_state=0).drop(columns="confidence")
    return gold, {"ours": ours, "copy": copy}


@pytest.fixture(scope="module")
def results(lists):
    gold, systems = lists
    unplaced = pd.DataFrame(
        {"date": generated.DAYS[[0, 9]], "place": "Qzxvjk", "confidence": [0.9, 0.1]}
    )
    return cellday.score(
        gold={"path": gold, "keep": "desk"},
        systems={
            "ours": {"merge": [systems["ours"], unplaced]},
            "copy": systems["copy"],
        },
        group_by=["desk", "actor"],
        tune_until=str(TUNE_UNTIL.date()),
        **generated.SETTINGS
        | {
            "matching": {
                "dated": SAME_EVENT,
                "mercury": WEIGHTED,
                "wide": SAME_EVENT | {"km": [5, 50]},
            }
        },
    )


def qualities(system, gold):
    """The weighted rule as its formula reads; 0 where a pair may not match."""
    graph = oracle.PairGraph(system, gold, {"rule": "window", "km": 40})
    free = np.where(gold.precision.isin(["coordinates", "city"]), 0, 40 / 6)
    place = 1 - np.clip(graph.km - free, 0, 40 - free) / (40 - free)
    time = 1 - np.minimum(graph.gap, 3) / 3
    listed = [set(str(cell).lower().split("; ")) - {"none"} for cell in gold.actor]
    actor = [[str(own).lower() in each for each in listed] for own in system.actor]
    quality = (place + time + np.array(actor) + graph.same["type"]) / 4
    return quality * (place > 0) * (time > 0)


def best(quality):
    chosen = quality[linear_sum_assignment(quality + 1e-9 * (quality > 0), True)]
    return chosen.sum(), np.count_nonzero(chosen)


def test_weighted_scores_and_their_chance_equal_dense_assignments(lists, results):
    gold, systems = lists
    total, count = best(qualities(systems["ours"], gold))
    f1 = 2 * count / (202 + 150)
    row = results.match_scores.set_index(["system", "rule"]).loc["ours", "mercury"]
    assert (
        row.quality_sum,
        row.match_count,
        row.quality,
        row.mercury_score,
    ) == pytest.approx((total, count, total / count, (total / count + f1) / 2))
    pairs = results.matches.query("system == 'ours' and rule == 'mercury'")
    assert pairs.score.sum() == pytest.approx(total)
    shifted = (
        oracle.shifted(systems["ours"], generated.DAYS, days) for days in (7, 14)
    )
    counts = [best(qualities(each, gold))[1] for each in shifted]
    chance = results.chance_scores.set_index(["system", "rule"]).loc["ours", "mercury"]
    assert chance.recall == pytest.approx(np.mean(counts) / 150)
    assert results.match_scores.query("rule == 'dated'").quality_sum.isna().all()


def test_a_list_of_distances_gives_a_rule_for_each(lists, results):
    gold, systems = lists
    assert list(results.rules.rule) == ["dated", "mercury", "wide_5km", "wide_50km"]
    counts = results.match_scores.set_index(["system", "rule"]).match_count
    for km in (5, 50):
        allowed = oracle.PairGraph(
            systems["ours"], gold, SAME_EVENT | {"km": km}
        ).allowed
        assert counts["ours", f"wide_{km}km"] == oracle.match_count(allowed)


def test_pair_agreement_and_type_confusion_describe_the_stored_pairs(results):
    events = results.events.set_index("event_key")
    pairs = results.matches.query("system == 'ours' and rule == 'dated'")
    own, gold = (
        events.loc[pairs[f"{side}_event_key"]].reset_index()
        for side in ("system", "gold")
    )
    error = (own.deaths - gold.deaths).dropna()
    typed = own.type.notna() & gold.type.notna()
    expected = {
        "pair_count": len(pairs),
        "type_agreement": (own.type == gold.type)[typed].mean(),
        "deaths_pair_count": len(error),
        "deaths_agreement": (error == 0).mean(),
        "deaths_mean_error": error.mean(),
        "deaths_mean_absolute_error": error.abs().mean(),
        "p90_distance_km": pairs.distance_km.quantile(0.9),
        "same_day_share": own.event_date.between(gold.event_date, gold.end_date).mean(),
    }
    rows = results.pair_agreement.set_index(["system", "rule"])
    assert dict(rows.loc["ours", "dated"][list(expected)]) == pytest.approx(expected)
    confusion = results.type_confusion.query("system == 'ours' and rule == 'dated'")
    assert confusion.dropna().set_index(
        ["gold_type", "system_type"]
    ).pair_count.to_dict() == (gold.groupby([gold.type, own.type]).size().to_dict())


def test_a_shuffled_copy_agrees_on_everything(results):
    row = results.pair_agreement.set_index(["system", "rule"]).loc["copy", "dated"]
    assert (row.type_agreement, row.actor_agreement, row.deaths_agreement) == (1, 1, 1)


def test_recall_by_deaths_span_precision_and_any_column(lists, results):
    gold, systems = lists
    allowed = oracle.PairGraph(systems["ours"], gold, SAME_EVENT).allowed
    span = (gold.end_date - gold.date).dt.days
    groups = {
        ("deaths", "1 to 4"): gold.deaths.between(1, 4),
        ("deaths", "(unknown)"): gold.deaths.isna(),
        ("span", "1 day"): span == 0,
        ("span", "32 days or more"): span > 31,
        ("precision", "admin2"): gold.precision == "admin2",
        ("desk", "Wire"): gold.desk.str.strip().str.lower() == "wire",
        ("desk", "(blank)"): gold.desk.isna(),
        ("actor", "Rebels"): gold.actor == "Rebels",
    }
    rows = results.group_scores.query("system == 'ours' and rule == 'dated'")
    rows = rows.set_index(["dimension", "group_name"])
    for key, is_in in groups.items():
        own = allowed[:, is_in.fillna(False).to_numpy(bool)]
        found = rows.gold_count[key], rows.gold_match_count[key]
        assert found == (own.shape[1], oracle.match_count(own)), key
    sizes = results.event_groups.groupby(["dimension", "group_name"]).size()
    assert sizes.to_dict() == rows.gold_count[rows.gold_count > 0].to_dict()

    gains = allowed * gold.deaths.fillna(0).to_numpy(int)
    row = results.death_scores.set_index(["system", "rule"]).loc["ours", "dated"]
    assert (
        row.recall
        == gains[linear_sum_assignment(gains, True)].sum() / gold.deaths.sum()
    )


def test_detections_have_each_gold_event_for_each_system(lists, results):
    gold, systems = lists
    rows = results.detections.query("system == 'ours'").sort_values("event_key")
    allowed = oracle.PairGraph(systems["ours"], gold, SAME_EVENT).allowed
    assert len(results.detections) == 2 * len(gold)
    assert list(rows.has_candidate) == list(allowed.any(axis=0))
    assert rows.is_detected.sum() == oracle.match_count(allowed)
    assert list(rows.deaths.fillna(-1)) == list(gold.deaths.fillna(-1))


def test_each_threshold_has_its_own_matching_and_early_days_choose(lists, results):
    gold, systems = lists
    rows = results.threshold_scores
    assert set(rows.system) == {"ours"} and len(rows) == 3 * 20
    for row in rows.itertuples():
        own, known = (
            side[
                (row.days == "all")
                | ((side.date <= TUNE_UNTIL) == (row.days == "tuning"))
            ]
            for side in (systems["ours"], gold)
        )
        own = own[own.confidence >= row.threshold]
        count = oracle.match_count(oracle.PairGraph(own, known, SAME_EVENT).allowed)
        unplaced = (row.days != "test" and row.threshold <= 0.9) + (
            row.days != "tuning" and row.threshold <= 0.1
        )
        assert row.f1 == pytest.approx(2 * count / (len(own) + unplaced + len(known)))
    whole = results.match_scores.query("system == 'ours' and rule == 'dated'")
    assert rows.query("days == 'all'").nsmallest(1, "threshold").f1.item() == (
        whole.f1.item()
    )
    tuning = rows.query("days == 'tuning'")
    assert (
        list(rows.threshold[rows.is_chosen])
        == [tuning.threshold[tuning.f1.idxmax()]] * 3
    )


@pytest.fixture
def piece_sizes(monkeypatch):
    """Makes the pieces small, and lists how many gold nodes each had."""
    sizes, start = [], Batch.__init__

    def counted(batch, *given):
        start(batch, *given)
        sizes.append(len(batch.gold))

    monkeypatch.setattr("cellday.matching.pieces._MOST_ROWS", 250)
    monkeypatch.setattr(Batch, "__init__", counted)
    return sizes


@pytest.mark.parametrize(
    "model",
    [
        *("int_weighted_pairs", "int_chance_matches", "int_group_matches"),
        *("int_near_misses", "death_scores", "threshold_scores"),
    ],
)
def test_a_graph_in_pieces_gives_the_rows_of_the_whole(results, piece_sizes, model):
    pd.testing.assert_frame_equal(*built_again(results, model))
    assert min(piece_sizes) < 100


def test_a_graph_in_pieces_has_as_many_matches(results, piece_sizes):
    built = list(built_again(results, "int_node_matches"))
    weighted = (rows.dropna(subset="quality").reset_index(drop=True) for rows in built)
    pd.testing.assert_frame_equal(*weighted)
    pieces, whole = (
        rows.groupby(["rule_key", "dataset_key"])[["match_count", "quality"]].sum()
        for rows in built
    )
    pd.testing.assert_frame_equal(pieces, whole)
    assert min(piece_sizes) < 100


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"rule": "weighted", "fields": ["colour"]}, "`fields` has 'colour'"),
        ({"rule": "weighted", "days": 0}, "above 0"),
        ({"rule": "same_event", "spans": True}, "`spans` belongs to"),
        ({"rule": "window", "km": []}, "empty list"),
    ],
)
def test_a_rule_that_makes_no_sense_is_named(tmp_path, rule, cause):
    study = {"gold": "a.csv", "systems": "a.csv", "matching": {"m": rule}}
    with pytest.raises(cellday.InputError, match=cause):
        check_settings(Study, study, tmp_path, "study")


@pytest.mark.slow
def test_a_crowd_too_large_for_the_weighted_rule_is_refused():
    crowd = pd.DataFrame(
        {"date": "2020-06-01", "latitude": [41.6] * 5000, "longitude": -87}
    )
    with pytest.raises(cellday.InputError, match=r"25,000,000 pairs.*Narrow its `km`"):
        cellday.score(
            gold=crowd,
            systems=[crowd],
            matching={"m": {"rule": "weighted"}},
            scores_only=True,
        )
