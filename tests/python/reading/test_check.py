"""What `cellday check` finds."""

import pyarrow as pa
import pytest

import cellday
from cellday.checking.check import check_file
from cellday.checking.findings import render_check
from cellday.commands.cli import main
from cellday.errors import InputError
from cellday.reading import ReadOptions

TEXT = """\
Our list
Day;Town;lat;lon
13/06/2020;Lyon;;
Jun-20;Lyon;;

14/06/2020;Lyon;95;4
15/06/2020;;;
16/06/2020;Atlantis;;
17/06/2020;Atlantis;45;4
18/06/2020;Lyon;45;4;8
"""


def locate(rows):
    """Knows Lyon, and puts every point in France."""
    found = [
        {"latitude": 45.7, "longitude": 4.8} if row["city"] == "Lyon" else row
        for row in rows.to_pylist()
    ]
    return pa.table(
        {
            axis: pa.array([row[axis] for row in found], pa.float64())
            for axis in ("latitude", "longitude")
        }
        | {"country": ["FR"] * len(rows), "precision": ["city"] * len(rows)}
    )


def test_problems_are_listed_by_row(write):
    check = check_file(write(TEXT), ReadOptions(), locate)
    assert [(each.source_row, each.kind, each.value) for each in check.problems] == [
        (4, "bad_date", "Jun-20"),
        (6, "bad_coordinates", "95, 4"),
        (7, "no_location", ""),
        (8, "place_not_found", "Atlantis"),
        (10, "bad_coordinates", "45, 4;8"),
        (10, "extra_cells", ""),
    ]


def test_the_text_says_how_the_file_was_read(write):
    path = write(TEXT)
    assert render_check(
        check_file(path, ReadOptions(), locate), limit=1
    ).splitlines() == [
        str(path),
        "  format    csv: text separated by semicolons, header in row 2, "
        "dates day first",
        "  columns   date <- Day, latitude <- lat, longitude <- lon, city <- Town",
        "  rows      7 (and 1 blank)",
        "  dates     2020-06-13 to 2020-06-18",
        "  extent    latitude 45 to 45.7, longitude 4 to 4.8",
        "  countries FR 3",
        "  placed as city 3",
        "  problems  2 bad_coordinates, 1 extra_cells, 1 bad_date, 1 no_location, "
        "1 place_not_found",
        "    row 4: bad_date 'Jun-20': this is not a whole date. "
        "Write it as YYYY-MM-DD",
        "    and 5 more",
    ]


def test_a_broken_line_of_json(write):
    check = check_file(
        write('{"date": "2020-06-01", "city": "A"}\n{"da\n'), ReadOptions(), None
    )
    assert [(each.source_row, each.cause) for each in check.problems] == [
        (2, "the row is not a JSON object")
    ]


def test_an_empty_file(write):
    check = check_file(write(""), ReadOptions(), None)
    assert (check.row_count, check.problems) == (0, [])


def test_names_are_looked_up_in_the_gazetteer(write):
    text = "0,Lyon,,France,2020-06-15\n1,Qwxzzyk,,France,2020-06-15\n"
    problems = check_file(write(text), ReadOptions()).problems
    assert [(each.source_row, each.value) for each in problems] == [
        (2, "Qwxzzyk, France")
    ]


def test_the_command_takes_overrides(write, tmp_path, capsys):
    events = write("date,city\n2020-06-15,Qwxzzyk\n2020-06-15,Zzyzzxq\n")
    overrides = tmp_path / "corrections.csv"
    command = ["check", str(events), "--overrides", str(overrides)]
    assert main(command) == 2
    assert "corrections.csv" in capsys.readouterr().err
    overrides.write_text("city,latitude,longitude\nQwxzzyk,45.7,4.8\n")
    assert main(command) == 0
    report = capsys.readouterr().out
    assert "Zzyzzxq" in report
    assert "Qwxzzyk" not in report


def test_points_that_no_rule_finds_are_pointed_out(write):
    text = (
        "date,country,up,across\n2020-06-01,US,41.9,-87.6\n2020-06-02,US,47.6,-122.3\n"
    )
    check = check_file(write(text), ReadOptions())
    assert check.unused_columns == ["up", "across"]
    assert check.country_counts == {"US": 2}
    assert "If 'up' and 'across' are the point" in check.warnings[0]
    assert "2 of 2 placed rows end at a country's centre" in check.warnings[1]


def test_repeats_and_stray_dates(write):
    rows = [f"{day},2020-06-{day:02},Lyon,a" for day in range(1, 21)]
    assert not check_file(
        write("\n".join(["id,date,city,x", *rows])), ReadOptions(), None
    ).warnings
    rows += [rows[0], "2,2020-06-02,Lyon,b", "30,2002-06-05,Lyon,a"]
    check = check_file(write("\n".join(["id,date,city,x", *rows])), ReadOptions(), None)
    stray, ids, whole = check.warnings
    assert "1 row stray" in stray and stray.endswith("2002-06-05.")
    assert ids.startswith("an id repeats in 2 rows")
    assert whole.startswith("a whole earlier row repeats in 1 row")


def test_codes_that_their_scheme_lacks(write):
    text = "Event Date,CAMEO Code,City\n" + "".join(
        f"2020-06-01,{code},Lyon\n"
        for code in ("141", "010", "42", "211", "19x", "2999")
    )
    (warning,) = check_file(write(text), ReadOptions(), None).warnings
    assert "event types: 19x, 2999." in warning


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        # Both ways round, these lie in Nigeria.
        ("city", [(11.85, 13.16, "Maiduguri"), (9.93, 8.89, "Jos")]),
        ("country", [(48.1, 11.6, "Germany"), (-1.3, 36.8, "KE")]),
        ("place", [(30.3, -81.7, '"Nowhere, Florida, USA"')]),
    ],
)
def test_names_show_swapped_coordinates(write, header, rows):
    body = "".join("2020-06-01,{},{},{}\n".format(*row) for row in rows)
    assert not check_file(
        write(f"date,lat,lon,{header}\n{body}"), ReadOptions()
    ).problems
    with pytest.raises(InputError, match=r"swapped.*{latitude: lon, longitude: lat}"):
        check_file(write(f"date,lon,lat,{header}\n{body}"), ReadOptions())


@pytest.mark.slow
def test_scoring_refuses_swapped_coordinates_too():
    gold = pa.table(
        {"date": ["2020-06-01"], "lat": [9.93], "lon": [8.89], "city": ["Jos"]}
    )
    ours = gold.rename_columns({"lat": "lon", "lon": "lat"})
    with pytest.raises(
        InputError, match=r"^DataFrame ours seems .* swapped.* near Jos"
    ):
        cellday.score(gold=gold, systems={"ours": ours}, scores_only=True)
