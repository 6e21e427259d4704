import numpy as np
import pytest

from cellday.display import squares, wording
from cellday.report import curves, map_data, phrases, writing
from cellday.study import Rule
from support import column


def outcome_totals(page):
    return {
        system: [sum(own[kind]) for kind in ("tp", "fn", "fp")]
        for system, own in zip(
            page.charts["systems"], page.charts["map"]["outcomes"], strict=True
        )
    }


def confusion(results):
    return column(results, "select system, [tp, fn, fp] from cell_day_scores")


def test_the_page_shows_the_tables(demo, page_of):
    page = page_of(demo)
    assert page.source == demo.report.read_text("utf-8")
    assert page.headline == "careful ranks first, by a clear margin"
    for row in demo.leaderboard.itertuples():
        assert f"{row.match_f1:.3f}" in page.text
    for row in demo.score_intervals.query("metric == 'cell_day_f1'").itertuples():
        assert f"{row.low:.2f} to {row.high:.2f}" in page.text
    assert outcome_totals(page) == confusion(demo)
    active = column(
        demo,
        "select dataset, list(active_cell_count order by event_date) "
        "from daily_cells group by all",
    )
    names = ["gold", *page.charts["systems"]]
    assert page.charts["curves"]["active"] == [active[name] for name in names]
    sizes = ["1,000,000 or more", "100,000 to 999,999", "10,000 to 99,999", "under 10"]
    assert sorted(sizes, key=page.text.index) == sizes


def test_files_are_named_without_their_folders(demo, page_of):
    page = page_of(demo, "update study set zones = 'C:\\private\\zones.gpkg'")
    assert "generated_gold.csv" in page.text
    assert "zones of zones.gpkg" in page.text
    assert "private" not in page.body
    assert demo.input_files["path"][0].removesuffix("generated_gold.csv") not in (
        page.source
    )


# The study names big_cities after careful; the second change swaps the two.
HOLDS_ZERO = (
    "update score_differences set low = -0.01 where other_system = 'big_cities'"
)
SWAPPED = """;
    update score_differences set system = other_system, other_system = system,
    estimate = -estimate, low = -high, high = -low"""


@pytest.mark.parametrize(
    ("change", "headline"),
    [
        (HOLDS_ZERO, "careful ranks first, but cannot be told apart from big_cities"),
        (
            HOLDS_ZERO + SWAPPED,
            "careful ranks first, but cannot be told apart from big_cities",
        ),
        (SWAPPED, "careful ranks first, by a clear margin"),
        (
            "update score_differences set low = null, high = null",
            "careful ranks first, on too little data to say how surely",
        ),
        (
            "delete from leaderboard where rank > 1;"
            "update leaderboard set match_recall = 0.7, scored_count = 1000;"
            "update match_scores set match_count = 999",
            "careful finds 70% of the gold events, and >99% of its own have a match",
        ),
        (
            "update match_scores set match_count = 0",
            "No system matches any gold event",
        ),
    ],
)
def test_the_headline_claims_no_more_than_the_intervals(
    demo, page_of, change, headline
):
    assert page_of(demo, change).headline == headline


def test_a_worked_case_across_longitude_180(marked_up, page_of):
    page = page_of(marked_up)
    drawn = page.charts["map"]
    grid = drawn["squares"]
    assert (grid["west"], grid["south"]) == (178, -18)
    assert (grid["width"], grid["height"], grid["runs"]) == (8, 4, [[0, 32]])
    own = drawn["outcomes"][0]
    # 17.2 S 178.8 W is in row 1, column 6; 16.3 S 179.3 E in row 3, column 2.
    assert np.cumsum(own["positions"]).tolist() == [8 + 6, 24 + 2]
    assert (own["tp"], own["fn"], own["fp"]) == ([0, 2], [1, 1], [0, 1])
    assert drawn["points"][0]["x"] == [179.3, 181.2]
    ends = [np.cumsum(x) / drawn["scale"] for x, _ in drawn["borders"]["country"]]
    assert min(map(min, ends)) < 179 < 181 < max(map(max, ends)) < 190
    assert page.headline.startswith("Too few gold events to judge by")
    assert outcome_totals(page)["empty"] == [0, 4, 0]


def test_names_stay_text(marked_up, page_of):
    page = page_of(marked_up)
    for name in ("<script>", "</script><!-- &amp; %{x} $a$", "{{ 1 + 1 }} <title>"):
        assert name in page.text
    for name in ("<u>near", "<i>march", "=qzx"):
        assert name in page.text
    assert page.source.count("</script>") == 3
    assert page.charts["map"]["points"][0]["name"] == ["=1+1", "<b>x"]


def test_large_results_are_thinned_and_the_page_says_so(demo, page_of, monkeypatch):
    monkeypatch.setattr(map_data, "MOST_OUTCOMES", 500)
    monkeypatch.setattr(map_data, "MOST_POINTS", 30)
    monkeypatch.setattr(squares, "MOST_SQUARES", 10_000)
    monkeypatch.setattr(curves, "MOST_STEPS", 10)
    monkeypatch.setattr(writing, "MOST_SYSTEMS_IN_DETAIL", 2)
    page = page_of(demo)
    drawn = page.charts["map"]
    assert sum(len(own["tp"]) for own in drawn["outcomes"]) <= 500
    assert outcome_totals(page).items() < confusion(demo).items()
    assert f"squares of {drawn['squares']['degrees']:g}°" in page.text
    assert "only the first 2 systems" in page.text
    assert "the mean of 4 days" in page.text
    gold = demo.daily_cells.query("dataset == 'gold'").sort_values("event_date")
    assert (
        page.charts["curves"]["active"][0][1] == gold["active_cell_count"][4:8].mean()
    )
    busiest = demo.events.query("dataset == 'gold' and status == 'scored'")
    busiest = busiest.value_counts(["latitude", "longitude"])
    assert drawn["points"][0]["event_count"] == list(busiest[:10])


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"km": 25, "days": 0}, "within 25 km, on the same day"),
        (
            {"km": 2.5, "same_type": True},
            "within 2.5 km, on any dates, of the same type",
        ),
        (
            {"km": 5, "days": 1, "spans": True},
            "within 5 km, with date spans at most 1 day apart",
        ),
    ],
)
def test_rules_in_words(rule, words):
    assert phrases.rule_in_words(Rule(rule="window", **rule)) == words


def test_rounding_does_not_mislead():
    assert [wording.digits_of("rmse", error) for error in (0.002, 0.2, 0)] == [5, 3, 3]
    shares = (0, 0.001, 0.5, 0.999, 1, None)
    assert list(map(phrases.percent, shares)) == [
        "0%",
        "<1%",
        "50%",
        ">99%",
        "100%",
        "–",
    ]
    assert list(map(wording.decimal, (-0.0001, -0.25))) == ["0.000", "−0.250"]
