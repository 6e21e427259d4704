"""What `cellday check` finds."""

from cellday.checking.check import check_file, render_check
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


def is_found(names):
    return [city == "Lyon" for city in names["city"].to_pylist()]


def test_problems_are_listed_by_row(write):
    check = check_file(write(TEXT), ReadOptions(), is_found)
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
        check_file(path, ReadOptions(), None), limit=1
    ).splitlines() == [
        str(path),
        "  format    csv: text separated by semicolons, header in row 2, "
        "dates day first",
        "  columns   date <- Day, latitude <- lat, longitude <- lon, city <- Town",
        "  rows      7 (and 1 blank)",
        "  dates     2020-06-13 to 2020-06-18",
        "  problems  2 bad_coordinates, 1 extra_cells, 1 bad_date, 1 no_location",
        "    row 4: bad_date 'Jun-20': this is not a whole date. "
        "Write it as YYYY-MM-DD",
        "    and 4 more",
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
