import json
import re

import numpy as np
import pandas as pd
import pytest

from cellday import Results
from cellday.display import squares, wording
from cellday.report import (
    curves,
    listing,
    map_data,
    phrases,
    write_integration_report,
    writing,
)
from cellday.report.timing import Timing, timing_of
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
    assert '<meta name="generator" content="cellday">' in page.source[:300]
    chance = demo.chance_scores.query("system == 'careful'")["f1"].iloc[0]
    assert f"{chance:.3f} by chance" in page.text
    assert "OpenStreetMap" not in page.text
    assert (page.text.count("On time."), page.text.count("Partly late.")) == (2, 1)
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
        (
            "update leaderboard set scored_count = 0 where rank > 1",
            "careful finds",
        ),
        (
            "update leaderboard set scored_count = 0",
            "No system has an event that could be scored",
        ),
        (
            "update leaderboard set match_f1 = 0.9 where system <> 'big_cities'",
            "careful and late_and_noisy tie for first place",
        ),
        (
            "update match_scores set gold_count = 1, match_count = 1",
            "Too few gold events to judge by: the best result is 1 of 1 matched",
        ),
        (
            "update chance_scores set f1 = 0.99",
            "careful ranks first, but is no better than its own list with the dates",
        ),
        (
            "update reference_scores set match_f1 = 0.99",
            "careful ranks first, but is no better than a guess of the largest towns",
        ),
    ],
)
def test_the_headline_claims_no_more_than_the_intervals(
    demo, page_of, change, headline
):
    assert page_of(demo, change).headline.startswith(headline)


def test_a_worked_case_across_longitude_180(marked_up, page_of):
    page = page_of(marked_up)
    drawn = page.charts["map"]
    grid = drawn["squares"]
    assert (grid["west"], grid["south"]) == (178, -18)
    assert (grid["width"], grid["height"], grid["runs"]) == (
        8,
        4,
        [[0, 8], [8, 8], [16, 8], [24, 8]],
    )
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
    for name in ("<u>near", "<i>march"):
        assert name in page.text
    assert page.source.count("</script>") == 2
    assert page.charts["map"]["points"][0]["name"] == ["=1+1", "<b>x"]


def test_large_results_are_thinned_and_the_page_says_so(demo, page_of, monkeypatch):
    monkeypatch.setattr(map_data, "MOST_OUTCOMES", 500)
    monkeypatch.setattr(map_data, "MOST_POINTS", 30)
    monkeypatch.setattr(squares, "MOST_SQUARES", 10_000)
    monkeypatch.setattr(listing, "MOST_LINES", 800)
    monkeypatch.setattr(curves, "MOST_STEPS", 10)
    monkeypatch.setattr(writing, "MOST_SYSTEMS_IN_DETAIL", 2)
    page = page_of(demo)
    drawn = page.charts["map"]
    assert sum(len(own["tp"]) for own in drawn["outcomes"]) <= 500
    assert outcome_totals(page).items() < confusion(demo).items()
    assert f"squares of {drawn['squares']['degrees']:g}°" in page.text
    lines = page.lines("careful")
    assert len(lines) < 1000 < page.charts["listed"]["totals"][0]
    causes = demo.unmatched_events.query("system == 'careful' and rule == 'dated'")
    assert set(lines["outcome"]) == {"matched", *causes["cause"]}
    sizes = demo.event_groups.query("dimension == 'town_population'")["group_name"]
    assert set(lines["town_population"].dropna()) == set(sizes)
    cells = pd.DataFrame(drawn["outcomes"][0]).assign(
        at=lambda own: own.positions.cumsum()
    )
    assert set(cells.nlargest(10, "tp")["at"]) <= set(lines["position"])
    assert "only the first 2 systems" in page.text
    assert "the mean of 4 days" in page.text
    gold = demo.daily_cells.query("dataset == 'gold'").sort_values("event_date")
    assert (
        page.charts["curves"]["active"][0][1] == gold["active_cell_count"][4:8].mean()
    )
    busiest = demo.events.query("dataset == 'gold' and status == 'scored'")
    busiest = busiest.value_counts(["latitude", "longitude"])
    assert drawn["points"][0]["event_count"] == list(busiest[:10])


def test_each_cause_and_group_has_all_its_events(demo, demo_page):
    lines = demo_page.lines("late_and_noisy")
    own = "where system = 'late_and_noisy' and rule = 'dated'"
    assert dict(lines.query("is_gold == 1")["outcome"].value_counts()) == column(
        demo,
        f"select cause, count(*) from unmatched_events {own} and side = 'gold' "
        f"group by all union all select 'matched', count(*) from matches {own}",
    )
    assert dict(lines["admin1"].value_counts()) == column(
        demo,
        f"select group_name, gold_count from group_scores {own} "
        "and dimension = 'admin1' and gold_count > 0",
    )


def test_a_missed_event_comes_with_its_nearest_report(marked_up, page_of):
    page = page_of(marked_up)
    (line,) = page.lines("<script>").query("is_gold and dates == '2021-03-03'").iloc
    assert (line["outcome"], line["type"]) == ("wrong_date", "riot")
    assert line["place"].startswith("=1+1, ")
    assert (line["other_dates"], line["day_gap"]) == ("2021-03-02", 1)
    assert (line["tenths_km"], line["position"]) == (0, 24 + 2)
    assert page.lines("empty")["other"].isna().all()
    assert "secret" not in page.source
    (unplaced,) = page.charts["unplaced"]
    assert unplaced["names"] == [[[None, "=qzx", None, None, None], 1]]


def test_a_private_gold_list_leaves_no_event_name_or_point(marked_up, page_of):
    private = """update study set settings =
        json_merge_patch(settings, '{"report": {"events": false}}')"""
    slips = """update type_confusion set system_type = 'riot';
        update study set settings = json_merge_patch(settings, '{"period": null}');
        update events set status = 'outside_period', event_date = '2002-06-04'
        where dataset = 'gold' and source_row = 3"""
    page = page_of(marked_up, f"{private}; {slips}")
    assert "far from all the rest: 1 row." in page.text
    assert page.charts["listed"] is None and "data-total=" not in page.body
    for secret in ("=1+1", "qzx", "179.3", "-17.2", "march"):
        assert secret not in page.body + str(page.charts)
    assert outcome_totals(page) == confusion(marked_up)


@pytest.mark.parametrize(
    ("column", "has_events", "is_shown"),
    [("town", True, True), ("town", False, False), ("url", True, False)],
)
def test_groups_bring_no_url_onto_the_page_and_no_column_onto_a_private_one(
    demo, page_of, column, has_events, is_shown
):
    keys = json.dumps({"group_by": [column], "report": {"events": has_events}})
    changes = [f"update study set settings = json_merge_patch(settings, '{keys}')"]
    changes += [
        f"update {name} set dimension = '{column}', group_name = 'Secret' || group_name"
        " where dimension = 'admin1'"
        for name in ("group_scores", "event_groups")
    ]
    assert ("Secret" in page_of(demo, ";".join(changes)).source) == is_shown


def test_a_rule_without_dates_says_nothing_of_how_days_agree(demo):
    shares = demo.pair_agreement.groupby("rule").same_day_share.count()
    assert shares["dated"] > 0 == shares["published"]


def test_the_tuned_threshold_is_judged_on_the_later_days(marked_up, page_of):
    page = page_of(marked_up)
    assert "it is best to keep every event. On the later days that gets F1 0.000" in (
        page.text
    )
    assert "too few to rely on" in page.text
    higher = page_of(
        marked_up, "update threshold_scores set is_chosen = threshold > 0.5"
    )
    assert "2021-03-02 is 0.9. On the later days it gets F1 0.000" in higher.text
    curve = page.charts["curves"]["thresholds"][0]["tuning"]
    assert (curve["threshold"], curve["f1"]) == ([0.1, 0.9], [0.8, 0.5])


def test_no_status_code_or_backtick_shows(marked_up, page_of):
    page = page_of(
        marked_up,
        "update row_counts set status = 'outside_scope' where status <> 'scored';"
        "update places set method = 'nominatim', latitude = 0",
    )
    assert (
        re.findall(r"`|\b(?:outside|no|bad|place|wrong|largest)_\w+", page.text) == []
    )
    assert "Outside scope: of a kind that the gold list does not cover" in page.text
    assert "© OpenStreetMap contributors" in page.text
    assert phrases.note_as_markup("<a> has 3; 2 are bad_date. `x: <y>` helps.") == (
        "&lt;a&gt; has 3; 2 are without a date that can be read. "
        "<code>x: &lt;y&gt;</code> helps."
    )


@pytest.mark.parametrize(
    ("peaks", "events", "steps", "timing"),
    [
        ({0: 0.1, 2: 0.6}, 500, 30, ("late", 2)),
        ({-1: 0.6}, 500, 30, ("early", 1)),
        ({0: 0.6}, 500, 30, ("on_time", 0)),
        ({0: 0.58, 1: 0.6}, 500, 30, ("late", 1, True)),
        ({-1: 0.3, 0: 0.6, 1: 0.33}, 500, 30, ("on_time", 0)),
        ({3: 0.08}, 500, 30, ("unclear", 0)),
        ({2: 1}, 5, 30, ("unclear", 0)),
        ({1: 0.9}, 500, 5, ("too_short", 0)),
    ],
)
def test_a_lag_needs_enough_events_and_steps(peaks, events, steps, timing):
    lags = [
        {"lag_days": lag, "cell_day_spearman": peaks.get(lag, 0.05)}
        for lag in range(-7, 8)
    ]
    found = timing_of(lags, {"tp": 0, "fn": events, "fp": events}, steps)
    assert found == Timing(*timing)


@pytest.mark.slow
@pytest.mark.parametrize("method", ["null", "'nominatim'"])
def test_an_integration_credits_openstreetmap_if_it_placed_a_name(
    integrated, page_of, method
):
    server = {"url": "http://127.0.0.1:1", "email": "a@example.org", "answers": "a"}
    settings = json.dumps({"places": {"nominatim": server}})
    asked = f"set settings = json_merge_patch(settings, '{settings}');"
    with Results(integrated.report.parent) as results:
        page = page_of(
            results,
            f"update integration {asked} update staging.stg_study {asked}"
            f"update places set method = {method}, latitude = 0",
            write_integration_report,
        )
    assert ("© OpenStreetMap contributors" in page.text) == (method != "null")


def test_an_integration_has_its_overlaps_and_a_map(integrated):
    assert integrated.headline == (
        "4 records of 2 sources make 3 events, 1 of them in more than one source"
    )
    assert "●·22 of 3 ●●11 of 3" in integrated.text
    assert "<a> has 1 that are at places that were not found" in integrated.text
    places = integrated.charts["places"]
    assert sorted(zip(places["x"], places["shared_count"], strict=True)) == [
        (179.3, 1),
        (181.2, 0),
    ]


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
