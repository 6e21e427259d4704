"""Dates, coordinates, names and types."""

import datetime

import pytest

from cellday.errors import InputError
from cellday.reading.containers.encodings import as_utf8


def dated(*days):
    return "date;city\n" + "".join(f"{day};A\n" for day in days)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2020-06-15",
            "2020/6/15",
            "20200615",
            "20200615.0",
            "20200615235959",
            "43997",
            "43997.99",
        ),
        *(
            "15/06/2020",
            "6/15/20",
            "15.06.2020",
            "6/15/2020 11:30 PM",
            "2020-06-15T23:30:00-07:00",
        ),
        *(
            "15 June 2020",
            "June 15th, 2020",
            "15-Jun-20",
            "15JUN2020",
            "15. Juni 2020",
            "15 de junio de 2020",
        ),
        *(
            "Monday, June 15, 2020",
            "Mon Jun 15 23:19:24 +0000 2020",
            "Mon, 15 Jun 2020 23:00:00 GMT",
        ),
        *(
            "1592179200",
            "1592179200000",
            "2020年6月15日",
            "２０２０-06-15",
            "2020–06–15",
        ),
    ],
)
def test_date_spellings(read, text):
    assert read(dated(text), "event_date") == ["2020-06-15"]


@pytest.mark.parametrize(
    "text",
    [
        "Jun-18",
        "June 2020",
        "2020",
        "2020-06",
        "2020-02-30",
        "June 5-12",
        "0020-06-15",
        "soon",
        "²",
    ],
)
def test_what_is_not_a_whole_date_is_bad(read, text):
    assert read(dated("2020-06-15", text), "event_date") == ["2020-06-15", None]


def test_the_order_comes_from_all_rows_even_filtered_ones(read):
    text = "date,city\n" + "03/04/2020,A\n" * 200 + "13/04/2020,B\n"
    assert set(read(text, "event_date", where="city = 'A'")) == {"2020-04-03"}


def test_the_end_date_can_settle_the_order(read):
    assert read("date,end_date,city\n3/4/2020,3/14/2020,A\n", "event_date") == [
        "2020-03-04"
    ]


@pytest.mark.parametrize("days", [("03/04/2020", "05/05/2020"), ("21-03-25",)])
def test_ambiguous_dates_ask_for_a_format(read, days):
    with pytest.raises(
        InputError, match=f"ambiguous dates, such as '{days[0]}'.*date_format"
    ):
        read(dated(*days))


def test_date_format_settles_them(read):
    text = dated("03/04/2020 10:00", "2020-04-05", "04/13/2020")
    assert read(text, "event_date", date_format="%d/%m/%Y") == [
        "2020-04-03",
        "2020-04-05",
        None,
    ]


def test_two_orders_stop_the_run_but_a_rare_slip_is_a_bad_date(read):
    with pytest.raises(InputError, match="two orders"):
        read(dated("13/04/2020", "04/14/2020"))
    assert read(dated(*["13/04/2020"] * 10, "04/14/2020"), "event_date")[-2:] == [
        "2020-04-13",
        None,
    ]


def test_dates_that_a_spreadsheet_swapped(read, workbook):
    days = [datetime.date(2020, month, 6) for month in (10, 11, 12)] + ["13/06/2020"]
    with pytest.raises(InputError, match="swapped"):
        read(workbook(events=[["date", "city"], *([day, "A"] for day in days)]))


def test_two_digit_years_may_come_first(read):
    with pytest.raises(InputError, match=r'ambiguous.*"%y/%m/%d" for 1 June 2020'):
        read(dated("20/06/01", "20/06/15"))
    assert read(dated("95.06.01", "20.06.15"), "event_date") == [
        "1995-06-01",
        "2020-06-15",
    ]
    days = [f"{day}/06/20" for day in range(13, 33)]
    assert read(dated(*days), "event_date")[::19] == ["2020-06-13", None]


def test_day_numbers_need_their_program(read):
    with pytest.raises(InputError, match="r for 2020-06-15 or stata for 2010-06-15"):
        read(dated("18428"))
    assert read(dated("18428", "1"), "event_date", date_format="R") == [
        "2020-06-15",
        "1970-01-02",
    ]
    assert read(dated("22081"), "event_date", date_format="stata") == ["2020-06-15"]
    assert read(dated("18428", "43997"), "event_date") == ["1950-06-14", "2020-06-15"]
    assert read(dated("18428", "2020-06-15", "2020-06-16"), "event_date")[0] is None


@pytest.mark.parametrize(
    "parts", [["j", "m", "t"], {"day": "t", "month": "m", "year": "j"}]
)
def test_columns_can_name_a_date_in_three_parts(read, parts):
    text = 't,m,j,city\n15,June,"2,020",A\n'
    assert read(text, "event_date", columns={"date": parts}) == ["2020-06-15"]


def test_year_month_and_day_columns(read):
    assert read("year,month,day,city\n2020,6,1,A\n2020,6,0,B\n", "event_date") == [
        "2020-06-01",
        None,
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("when,city\n2020-06-01,A\n", "no date column.*when, city"),
        ("date,size\n2020-06-01,4\n", "no location columns"),
        ("date,lat,city\n2020-06-01,4,A\n", "no longitude column"),
        ("date,city\nsoon,A\n", "no row has a usable date. Row 2 has date 'soon'"),
        ("date,lat,lon\n2020-06-01,500000,4000000\n", "no row has a usable location"),
        ("date,city,date\n2020-06-01,A,2020-06-02\n", "two columns headed 'date'"),
        ("Too many requests\n", "no date column"),
    ],
)
def test_unusable_files(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_a_filter_that_keeps_only_unusable_rows_is_no_error(read):
    assert read(
        "date,city\n2020-06-01,A\nsoon,B\n", "event_date", where="city = 'B'"
    ) == [None]


@pytest.mark.parametrize(
    "text",
    [
        "-23.5",
        "-23,5",
        "−23.5",
        "23.5 S",
        "23°30'S",
        "(23.5)",
        "23.5-",
        "－２３.５",
        "-2.35e1",
    ],
)
def test_coordinate_spellings(read, text):
    assert read(f"date;lat;lon\n2020-06-01;{text};1\n", "latitude") == [-23.5]


@pytest.mark.parametrize(
    ("point", "is_bad"),
    [
        (",", False),
        ("NA,NA", False),
        ("0,0", False),
        ("1,", True),
        ("NaN,1", True),
        ("inf,1", True),
        ("91,1", True),
        ("1,361", True),
        ("1 E,1", True),
        ("x,y", True),
    ],
)
def test_absent_and_bad_coordinates(read, point, is_bad):
    text = f"date,lat,lon\n2020-06-01,0,180\n2020-06-01,{point}\n"
    assert read(text, "latitude", "longitude", "has_bad_coordinates") == [
        (0, 180, False),
        (None, None, is_bad),
    ]


def test_na_is_namibia_only_among_codes(read):
    def countries(*rows, **options):
        return read(
            "date,city,country\n" + "".join(f"2020-06-01,{row}\n" for row in rows),
            "country",
            **options,
        )

    assert countries("Windhoek,NA", "Lyon,FR", "NA,NA") == ["NA", "FR", None]
    assert countries("Paris,NA", "Lyon,France") == [None, "France"]
    assert countries("Windhoek,NA", "Lyon,FR", where="country <> 'FR'") == ["NA"]


def test_which_columns_name_the_place(read):
    text = "date,town,location,region,province\n2020-06-01,Nan,Square,North,-\n"
    columns = ("city", "place", "admin1", "admin2")
    assert read(text, *columns) == [("Nan", None, "North", None)]
    assert read(text, *columns, columns={"place": "LOCATION"}) == [
        (None, "Square", None, None)
    ]
    assert read(text, *columns, columns={"city": None}) == [
        (None, "Square", "North", None)
    ]
    with pytest.raises(InputError, match=r"no column 'twon'.*Did you mean 'town'"):
        read(text, columns={"city": "twon"})


@pytest.mark.parametrize(
    ("header", "row", "names"),
    [
        ("country,country_txt,region", "92,India,6", (None, "India")),
        ("country,region,region_txt,city", "92,6,South Asia,A", (None, None)),
        ("country,state,state_name", "US,6,California", ("California", "US")),
        ("country,region", "Mali,Western Africa", (None, "Mali")),
        ("country,region,province", "Mali,Africa,Gao", ("Gao", "Mali")),
        ("country,region", "Ghana,Western", ("Western", "Ghana")),
    ],
)
def test_codes_and_world_regions_are_not_names(read, header, row, names):
    assert read(f"date,{header}\n2020-06-01,{row}\n", "admin1", "country") == [names]


def test_one_message_names_all_that_is_missing(read):
    text = "nr,Soort,Wanneer,Plaats\n"
    text += "40001,mars,2020-06-01,Gouda\n40002,mars,2020-06-02,Breda\n"
    with pytest.raises(
        InputError,
        match=r"no date column and no location columns.*{date: Wanneer, place: Plaats}",
    ):
        read(text)


def test_a_character_cut_between_two_blocks_is_no_other_script():
    text = "Lyon 🔥 Nice".encode()
    for cut in range(len(text)):
        assert b"".join(as_utf8("a", [text[:cut], text[cut:]], text, None)) == text


def test_other_scripts_need_their_encoding(read):
    text = "date,city\n2020-06-01,Тверь\n".encode("cp1251")
    with pytest.raises(InputError, match="`encoding`: cp1251 for Cyrillic"):
        read(text)
    assert read(text, "city", encoding="cp1251") == ["Тверь"]
    western = "date,city\n2020-06-01,Conceição\n".encode("cp1252")
    assert read(western, "city") == ["Conceição"]


@pytest.mark.parametrize(
    "header", ["date,lon,lat", "lat,lon,date", "Date,Longitude,Latitude"]
)
def test_a_second_header_in_another_order_is_refused(read, header):
    with pytest.raises(InputError, match="row 3: a second header"):
        read(f"date,lat,lon\n2020-06-01,1,2\n{header}\n2020-06-02,2,1\n")


def test_a_second_header_in_the_same_order_is_no_row(read):
    text = "date,lat,lon\n2020-06-01,1,2\nDate,Latitude,Longitude\n2020-06-02,3,4\n"
    assert read(text, "source_row", "latitude") == [(2, 1), (4, 3)]


def test_what_a_plain_table_carries(read):
    text = "date;city;perpetrator;victim;fatalities;probability\n" + "".join(
        f"2020-06-01;A;Army;Farmers;{toll};0,5\n" for toll in ("3", "-99", "1.200", "")
    )
    assert set(read(text, "actor", "target", "confidence")) == {
        ("Army", "Farmers", 0.5)
    }
    assert read(text, "deaths") == [3, None, 1200, None]


TYPED = "date,city,type\n" + "".join(
    f"2020-06-01,A,{name}\n"
    for name in ("Protests", "PROTEST.", "Ｒｉｏｔｓ", " Sit  In", "")
)


def test_types_are_folded_and_shared(read):
    assert read(TYPED, "type") == ["protest", "protest", "riot", "sit in", None]


def test_the_users_types_take_the_files_value_or_the_shared_one(read):
    found = read(TYPED, "type", types={"SIT IN": "Protests", "riot": "protest"})
    assert found == ["protest"] * 4 + [None]


def test_carried_fields_and_kept_columns(read):
    text = "date,city,who,dead,Wire,Desk\n"
    text += "2020-06-01,A,Police,3,AP,\n2020-06-01,A,,-99,,x\n"
    options = {"columns": {"actor": "who", "deaths": "dead"}, "keep": ["wire", "desk"]}
    assert read(text, "actor", "deaths", "attributes", **options) == [
        ("Police", 3, [("wire", "AP"), ("desk", None)]),
        (None, None, [("wire", None), ("desk", "x")]),
    ]


def test_half_a_point_that_is_none(read):
    assert read("date,city,y\n2020-06-01,A,1\n", "latitude") == [None]
    text = "date,city,lat,lon\n2020-06-01,A,1,2\n"
    assert read(text, "longitude", columns={"latitude": None}) == [None]
