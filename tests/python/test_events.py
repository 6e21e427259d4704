"""What becomes of each row, on one small study that has every case."""

import pytest

import cellday
from support import column, table

GOLD = """
    id | date       | place            | county | type
    g1 | 2020-06-01 | Hammond, IN      |        | protest
    g2 | 2020-06-02 | Albany, New York | Albany | protest
    g3 | 2020-06-03 | Chicago, IL      |        | protest
"""
FATES = """
    id              | date       | lat   | lon    | city       | state | country | keep
    filtered        | 2020-06-01 | 41.6  | -87.5  |            |       |         | 0
    bad_date        | soon       | 999   | -87.5  |            |       |         | 1
    outside_period  | 2020-07-01 | 999   | -87.5  |            |       |         | 1
    bad_coordinates | 2020-06-01 | 999   | -87.5  | Hammond    | IN    |         | 1
    no_location     | 2020-06-01 |       |        |            |       |         | 1
    place_not_found | 2020-06-01 |       |        | Qzxvjkwpff | IN    |         | 1
    outside_area    | 2020-06-01 | 48.85 | 2.35   |            |       |         | 1
    abroad          | 2020-06-01 | 42.31 | -83.03 | Windsor    |       | Canada  | 1
    puerto_rico     | 2020-06-01 |       |        | San Juan   | PR    |         | 1
    zeros           | 2020-06-01 | 0     | 0      | Hammond    | IN    |         | 1
    coordinates     | 2020-06-01 | 40    | -100   | Hammond    | IN    |         | 1
    state           | 2020-06-01 |       |        |            | Ohio  |         | 1
    homonym         | 2020-06-01 |       |        | Birmingham |       |         | 1
"""
# Over thirty kilometres from Albany, so it takes all three fields to match.
FAR = """
    date       | lat   | lon    | state | county | type
    2020-06-02 | 42.52 | -74.14 | {}    | {}     | {}
"""


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("events")
    (folder / "submission.team.nyt.1.csv").write_text(
        "0,Hammond,Indiana,USA,2020-06-01\n1,Chicago,,,2020-06-03\n"
    )
    (folder / "nothing.csv").write_text("")
    fates = table(FATES)
    return cellday.score(
        gold=table(GOLD),
        systems=[
            {"name": "fates", "path": fates, "where": "keep > 0"},
            {"name": "fine", "path": fates, "min_precision": "city"},
            {
                "name": "spelled",
                "path": table(FAR.format("NY", "ALBANY Co.", "Protests")),
            },
            {"name": "filled", "path": table(FAR.format("", "-", "protest"))},
            {"name": "untyped", "path": table(FAR.format("NY", "Albany", ""))},
            {
                "name": "riot",
                "path": table(FAR.format("NY", "Albany", "riot")),
                "types": {},
            },
            {"name": "elsewhere", "path": table(FAR.format("NY", "Kings", "protest"))},
            {"name": "late", "path": table(GOLD).assign(date="2021-01-01")},
            folder / "*.csv",
        ],
    )


def test_each_row_takes_the_first_status_that_applies(results):
    statuses = column(
        results, "select event_id, status from events where dataset = 'fates'"
    )
    own_name = ["bad_date", "outside_period", "bad_coordinates", "no_location"]
    assert statuses == {
        **{name: name for name in [*own_name, "place_not_found", "outside_area"]},
        **dict.fromkeys(["abroad", "puerto_rico"], "outside_area"),
        **dict.fromkeys(["zeros", "coordinates", "state", "homonym"], "scored"),
    }


def test_row_counts_add_up_with_filtered_rows(results):
    counts = results.row_counts.set_index(["dataset", "status"]).row_count
    assert counts["fates"].sum() == counts["fine"].sum() == 13
    assert counts["fates", "filtered"] == counts["fine", "filtered"] == 1
    assert "state" not in set(results.events.query("dataset == 'fine'").event_id)
    assert counts["nothing"].to_dict() == {"scored": 0}


def test_coordinates_win_and_names_say_how_fine_they_are(results):
    query = (
        "select event_id, precision from events "
        "where dataset = 'fates' and status = 'scored'"
    )
    assert column(results, query) == {
        "zeros": "city",
        "coordinates": "coordinates",
        "state": "admin1",
        "homonym": "city",
    }
    fates = results.events.query("dataset == 'fates'").set_index("event_id")
    assert fates.gid["coordinates"] == 260 * 720 + 160 + 1
    assert fates.admin1["homonym"] == "Alabama"


def test_the_default_frame_comes_from_the_gold_list(results):
    study = results.study.iloc[0]
    assert (str(study.start_date.date()), study.day_count) == ("2020-06-01", 3)
    assert study.area == "US"
    assert 5000 < study.cell_count == len(results.grid_cells) < 5100


def test_fields_agree_by_meaning_and_blanks_are_filled(results):
    query = "select system, match_count from match_scores where rule = 'published'"
    assert column(results, query) == {
        "spelled": 1,
        "filled": 1,
        "untyped": 1,
        "riot": 0,
        "elsewhere": 0,
        "team.nyt.1": 2,
        "nothing": 0,
        "late": 0,
        "fates": 1,
        "fine": 1,
    }


def test_places_say_what_each_name_became(results):
    places = results.places
    named = places.query("place == 'Hammond, IN'").set_index("read_in").resolved_name
    assert dict(named) == dict.fromkeys(["gold", "late"], "Hammond, Indiana, US")
    assert places.query("city == 'Qzxvjkwpff'").resolved_name.isna().all()


def test_the_summary_points_out_a_system_with_nothing_scored(results):
    assert "late has rows but none scored; 3 are outside_period" in repr(results)
    assert "nothing has rows" not in repr(results)
