"""What must hold with no options, on generated lists and on real files."""

import numpy as np
import pandas as pd
import pytest

import cellday
from cellday import places
from support import column, table

DAYS = pd.date_range("2021-03-01", periods=40)
POINT = ["date", "latitude", "longitude"]


def at_towns(random, count, countries):
    towns = places.towns().to_pandas().query("country in @countries")
    towns = towns.sample(count, replace=True, weights="population", random_state=random)
    events = towns[["latitude", "longitude", "admin1", "admin2", "country"]]
    return events.reset_index(drop=True).assign(date=random.choice(DAYS, count))


def assert_perfect(results, system, rules=("dated", "published")):
    scores = results.match_scores.set_index(["system", "rule"]).f1
    assert [scores[system, rule] for rule in rules] == [1] * len(rules), system
    row = results.cell_day_scores.set_index("system").loc[system]
    assert (row.f1, row.rmse) == (1, 0), system


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_list_scores_1_against_itself_and_its_own_points(seed):
    random = np.random.default_rng(seed)
    events = at_towns(random, 300, ["NG", "PS", "SS", "US"])
    # Deserts, borders and the sea, under labels and names that no gazetteer has.
    events[["latitude", "longitude"]] += random.choice([0, 0.1, 4], (300, 1)) * (
        random.uniform(-1, 1, (300, 2))
    )
    for field, others in {
        "admin1": ["Qwert", None],
        "admin2": ["Asdfg", None],
        "country": ["Israel", "Sudan", "Red Sea", None],
    }.items():
        is_changed = random.random(300) < 0.4
        events.loc[is_changed, field] = random.choice(others, is_changed.sum())
    events["type"] = random.choice(["protest", "battle", "assault", "vigil", None], 300)
    events["precision"] = random.choice(["city", "admin2", "admin1", "country"], 300)
    events["end_date"] = events.date + pd.to_timedelta(random.choice([0, 90], 300), "D")
    unplaced = table(
        "date | city | country\n2021-03-05 | Qzxvjk | Nigeria\n2021-03-06 | |"
    ).astype({"date": "datetime64[ns]"})
    gold = pd.concat([events, unplaced])
    renamed = events[POINT].assign(admin1="Zxcvb", admin2=events.admin1)
    results = cellday.score(
        gold=gold,
        systems={"itself": gold, "points": events[POINT], "renamed": renamed},
        scores_only=True,
    )
    assert set(results.match_scores.gold_count) == {300}
    assert_perfect(results, "itself")
    assert_perfect(results, "points")
    assert_perfect(results, "renamed", ["dated"])


@pytest.fixture(scope="module")
def battles():
    """A gold list of battles in the US, and systems of which a reviewer has views."""
    random = np.random.default_rng(3)
    gold = at_towns(random, 100, ["US"]).assign(type="battle")
    gold["date"] = np.resize(DAYS, 100)
    invented = pd.DataFrame(
        {"date": random.choice(DAYS, 300), "city": [f"Qzx{n}vjk" for n in range(300)]}
    )
    cities = (
        places.towns().to_pandas().query("country == 'US'").nlargest(20, "population")
    )
    systems = {
        "half": gold[:50].drop(columns="type"),
        "kansas": gold.assign(latitude=38.5, longitude=-98.5),
        "padded": pd.concat([gold, invented]),
        "abroad": pd.concat([gold, invented.assign(country="France")]),
        "protests": pd.concat(
            [gold, at_towns(random, 90, ["US"]).assign(type="protest")]
        ),
        "random": at_towns(random, 200, ["US"]),
        "every_day": cities[POINT[1:]].merge(pd.DataFrame({"date": DAYS}), how="cross"),
        "twice": pd.concat([gold, gold]),
    }
    return gold, systems, cellday.score(gold=gold, systems=systems)


def test_the_headline_is_about_places_and_counts_what_has_none(battles):
    *_, results = battles
    f1 = column(results, "select system, match_f1 from leaderboard")
    assert [f1[name] for name in ("kansas", "padded", "abroad", "protests")] == [
        0,
        0.4,
        1,
        1,
    ]
    row = results.match_scores.query("system == 'padded'").iloc[0]
    assert (row.system_count, row.unplaced_count, row.precision) == (100, 300, 0.25)
    interval = results.score_intervals.query(
        "system == 'padded' and metric == 'match_f1'"
    )
    assert interval.low.item() < interval.estimate.item() == 0.4 < interval.high.item()
    fates = results.row_counts.set_index(["dataset", "status"]).row_count
    assert (fates["protests", "outside_scope"], fates["abroad", "outside_area"]) == (
        90,
        300,
    )


def test_a_list_that_is_the_same_every_day_has_no_skill(battles):
    *_, results = battles
    chance = results.chance_scores.set_index("system")
    assert (chance.shift_count["every_day"], chance.skill["every_day"]) == (3, 0)
    assert chance.skill["protests"] == 1
    summary = repr(results)
    assert "every_day is no better than its own list with the dates shifted" in summary
    assert "kansas is no better than largest_towns" in summary
    assert "half is no" not in summary
    assert "90 of protests's events are of kinds that the gold list does not" in summary
    profiles = results.list_profiles.set_index("dataset")
    assert (profiles.unplaced_share["padded"], profiles.repeat_share["twice"]) == (
        0.75,
        0.5,
    )


@pytest.mark.parametrize(
    "rule",
    [
        {"rule": "weighted", "fields": ["actor"]},
        *(
            pytest.param(rule, marks=pytest.mark.slow)
            for rule in (
                {"rule": "same_event"},
                {"rule": "fractional"},
                {"rule": "window", "km": 50, "days": 10, "spans": True},
            )
        ),
    ],
    ids=lambda rule: rule["rule"],
)
def test_largest_towns_is_scored_as_a_system_with_its_events_would_be(rule):
    gold = at_towns(np.random.default_rng(3), 300, ["US"]).assign(actor="Army")
    towns = places.towns().to_pandas().query("country == 'US'")
    largest = pd.concat(
        towns.nlargest(count, "population").assign(date=day)[POINT]
        for day, count in gold.date.value_counts().items()
    )
    results = cellday.score(gold=gold, systems=[largest], matching={"first": rule})
    own = results.leaderboard.iloc[0]
    row = results.reference_scores.set_index("reference").loc["largest_towns"]
    measures = list(row.index.intersection(own.index))
    assert len(measures) == 13 and row.match_f1 > 0
    assert dict(row[measures]) == pytest.approx(dict(own[measures]))


@pytest.mark.slow
def test_a_few_slips_in_the_gold_list_move_no_score_by_more_than_their_share(battles):
    gold, systems, before = battles
    gold = gold.copy()
    gold.loc[96, "type"] = None
    gold.loc[97, "type"] = "protest"
    gold.loc[98, "longitude"] *= -1
    gold.loc[99, "date"] = pd.Timestamp("2012-03-20")
    after = cellday.score(gold=gold, systems=systems, scores_only=True)
    frames = [each.study.iloc[0] for each in (before, after)]
    assert [(one.area, one.day_count) for one in frames] == [("US", 40)] * 2
    assert frames[1].cell_count == frames[0].cell_count + 1
    measures = ["precision", "recall", "f1"]
    for name in ("match_scores", "cell_day_scores"):
        one, other = (each.table(name)[measures] for each in (before, after))
        assert (one - other).abs().max(axis=None) <= 0.04
    one, other = (
        each.daily_scores.set_index("system").pearson for each in (before, after)
    )
    assert abs(one["random"] - other["random"]) < 0.1


@pytest.mark.slow
def test_the_earlier_rule_and_counts_can_be_asked_for(battles):
    gold, systems, _ = battles
    results = cellday.score(
        gold=gold,
        systems={name: systems[name] for name in ("kansas", "padded", "protests")},
        matching={"dated": {"rule": "fractional", "days": 1}},
        unplaced="ignore",
        only_types="all",
        scores_only=True,
    )
    precision = column(results, "select system, match_precision from leaderboard")
    assert precision == {
        "padded": 1,
        "kansas": pytest.approx(1, abs=0.05),
        "protests": 100 / 190,
    }


REAL_FILES = [
    *(f"us2020/{name}" for name in ("acled.xlsx", "gdelt.parquet", "ccc.csv")),
    *(f"us2020/{name}.csv" for name in ("count_love", "nyt", "wikipedia")),
    *(f"syria2018/{name}.json" for name in ("gold", "base_rate")),
    *(
        f"integration/{case}/{name}.csv"
        for case in ("libya2014", "nigeria2011")
        for name in ("acled", "ged", "gtd", "scad")
    ),
    *(
        f"formats/{name}"
        for name in (
            "20190121220000.export.CSV.zip",
            "acled_2016.zip",
            "acled_2023_layout.csv",
            "acled_shapefile.zip",
            "acled_uganda.dta",
            "ccc_2025.csv",
            "ccc_sheet.csv",
            "gdelt1_57_and_58_columns.tsv",
            "ged191-csv.zip",
            "ged_nigeria_hdx.csv",
            "gtd1993.xlsx",
            "icews.tab",
            "mass_mobilization_brazil.csv",
            "scad.zip",
            "submission.myteam.nyt.3.csv",
            "viina_2022.csv",
        )
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize("name", REAL_FILES)
def test_real_files_score_1_against_themselves_and_their_points(shared, name):
    path = shared / "data" / name
    results = cellday.score(gold=path, systems={"itself": path}, scores_only=True)
    assert_perfect(results, "itself")
    points = results.sql(
        "select event_date as date, latitude, longitude from events "
        "where dataset = 'gold' and status = 'scored'"
    )
    systems = {
        "points": points,
        "renamed": points.assign(admin1="Zxcvb", admin2="Qwert"),
    }
    results = cellday.score(gold=path, systems=systems, scores_only=True)
    assert_perfect(results, "points")
    assert_perfect(results, "renamed", ["dated"])
