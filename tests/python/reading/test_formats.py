"""Each publisher's format, on made-up rows."""

import pytest

from cellday.common.settings import check_settings
from cellday.errors import InputError
from cellday.reading import ReadOptions, read_events

PLACED = ("city", "admin1", "country", "precision", "type")


def gdelt_row(width, root, geo_type, name, country):
    cells = dict.fromkeys(range(width), "")
    geo, point, added = (51, 56, 59) if width == 61 else (49, 53, 56)
    cells |= {
        0: "7",
        1: "20200601",
        6: '"OPEN',
        26: root + "1",
        28: root,
        29: "3",
        added: "20200602",
    }
    cells |= {
        geo: geo_type,
        geo + 1: name,
        geo + 2: country,
        point: "13.5",
        point + 1: "2.1",
    }
    return "\t".join(cells.values()) + "\n"


@pytest.mark.parametrize(
    ("width", "format"), [(57, "gdelt1"), (58, "gdelt1"), (61, "gdelt2")]
)
def test_gdelt(read, write, width, format):
    path = write(
        gdelt_row(width, "14", "4", "Niamey, Niamey, Niger", "NG")
        + gdelt_row(width, "19", "5", "Kyyiv, Misto, Ukraine", "UP")
        + gdelt_row(width, "04", "1", "Namibia", "WA")
        + gdelt_row(width, "18", "4", "Aba, Nigeria (general), Nigeria", "NI")
    )
    file = read_events(path, ReadOptions())
    assert (file.format, file.has_publisher_ids) == (format, True)
    assert read(path, *PLACED) == [
        ("Niamey", "Niamey", "NE", "city", "protest"),
        (None, "Kyyiv, Misto", "UA", "admin1", "battle"),
        (None, None, "NA", "country", "04"),
        ("Aba", None, "NG", "city", "assault"),
    ]
    assert read(path, "latitude", "longitude", where="eventrootcode = '14'") == [
        (13.5, 2.1)
    ]


def test_a_format_that_the_file_does_not_have(read):
    with pytest.raises(InputError, match="not in the format 'gdelt1'"):
        read(gdelt_row(61, "14", "1", "Niger", "NG"), format="gdelt1")


@pytest.mark.parametrize(
    ("text", "format", "placed"),
    [
        (
            "EVENT_ID_CNTY,EVENT_DATE,EVENT_TYPE,REGION,COUNTRY,ADMIN1,LOCATION,GEO_PRECISION\n"
            "X1,01 June 2020,Protests,Western Africa,Mali,Gao,Bourem,3\n",
            "acled",
            ("Bourem", "Gao", "Mali", "admin1", "protest"),
        ),
        (
            "id,type_of_violence,where_prec,where_coordinates,adm_1,country,date_start\n"
            "1,3.0,2.0,Bourem town,Gao region,Mali,2020-06-01 00:00:00.000\n",
            "ged",
            ("Bourem", "Gao region", "Mali", "city", "assault"),
        ),
        (
            "Event ID\tEvent Date\tSource Name\tCAMEO Code\tCity\tProvince\tCountry\n"
            '1\t6/1/2020\t"Open\t1411\tNULL\tNA\tMali\n',
            "icews",
            (None, None, "Mali", "country", "protest"),
        ),
        (
            "Event ID\tEvent Date\tEvent Type\tCity\tProvince\tCountry\tFeature Type\n"
            "a_1\t2020-06-01\tPROTEST\tNone\tGao\tMLI\tNone\n",
            "polecat",
            (None, "Gao", "MLI", "admin1", "protest"),
        ),
        (
            "eventid,countryname,startdate,stday,stmo,styr,etype,ilocal,locnum\n"
            "1,Mali,1-Jun-20,1,6,2020,4,Nationwide,7\n",
            "scad",
            (None, None, "Mali", "country", "riot"),
        ),
        (
            "CityTown,Location,StateTerritory,Date,EventType\nTroy,library,NY,6/1/2020,vigil\n",
            "ccc_sheet",
            ("Troy", "NY", "US", None, "protest"),
        ),
        (
            "date,locality,state,online\n2020-06-01,Ponce,PR,NA\n2020-06-01,Troy,NY,1\n",
            "ccc",
            ("Ponce", "PR", "PR", "city", "protest"),
        ),
    ],
)
def test_formats_with_a_header(read, write, text, format, placed):
    assert read_events(write(text), ReadOptions()).format == format
    assert read(text, "event_date", *PLACED) == [("2020-06-01", *placed)]


SUBMISSION = (
    "0,Troy,New York,USA,2020-06-15,http://example.org/a,b\n1,Troy,,,2020-06-16\n"
)


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("", "a.csv"),
        ("Our best run\n\n", "a.csv"),
        ("ID,City,Region,Country,Date,Source\n", "a.csv"),
        ("nr,stadt,bundesland,staat,tag,quelle\n", "submission.us.nyt.1.csv"),
    ],
)
def test_case_submissions(read, write, above, name):
    path = write(above + SUBMISSION, name)
    assert not read_events(path, ReadOptions()).has_publisher_ids
    assert read(path, "event_id", "city", "admin1", "country", "event_date") == [
        ("0", "Troy", "New York", "USA", "2020-06-15"),
        ("1", "Troy", None, None, "2020-06-16"),
    ]


def test_a_submissions_bad_first_row_is_not_taken_for_a_header(read):
    assert read("0,Troy,NY,USA,June\n" + SUBMISSION, "source_row") == [1, 2, 3]


@pytest.mark.parametrize(
    "text", ["1,45.7,4.8,riot,2020-06-15\n", "a,b,c,d,e\n1,riot,big,loud,2020-06-15\n"]
)
def test_other_tables_are_not_taken_for_submissions(read, text):
    with pytest.raises(InputError, match="no date column"):
        read(text)


def test_a_users_own_format(read, write, tmp_path):
    write(
        """
        layout: [key, day, land, town, kind, accuracy]
        has_record_ids: true
        columns: {id: key, date: day, country: land, city: town, type: kind}
        date_format: "%y%m%d"
        missing: [unbekannt]
        country_codes: {D: DE}
        types: {1: protest}
        precision_column: accuracy
        precision_codes: {L: country}
        where: kind <> 9
        """,
        "police.yml",
    )
    options = check_settings(ReadOptions, {"format": "police.yml"}, tmp_path, "study")
    path = write("a;200601;D;unbekannt;1;L\nb;200601;D;Ulm;9;L\n")
    file = read_events(path, options)
    assert sum(map(len, file.batches())) == 1
    assert (file.format, file.read_count, file.filtered_count) == ("police", 2, 1)
    assert read(path, "record_id", "event_date", *PLACED, format=options.format) == [
        ("a", "2020-06-01", None, None, "DE", "country", "protest")
    ]


def test_batches_can_be_read_again_and_without_text(write):
    file = read_events(write("date,city,notes\n2020-06-01,A,loud\n"), ReadOptions())
    assert next(file.batches())["text"].to_pylist() == ["loud"]
    assert next(file.batches(with_text=False))["text"].to_pylist() == [None]
