"""Each publisher's format, on made-up rows."""

import pytest

from cellday.common.settings import check_settings
from cellday.errors import InputError
from cellday.reading import ReadOptions, read_events
from cellday.reading.declarations import built_in_formats
from cellday.reading.where import compile_where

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


@pytest.mark.parametrize("format", built_in_formats().values(), ids=built_in_formats())
def test_built_in_conditions_are_sound(format):
    for where in [*(format.where or ()), *(each.where for each in format.corrections)]:
        assert compile_where(where).inputs


def test_acled_carries_its_actors_toll_and_vagueness(read):
    text = (
        "event_id_cnty,event_date,time_precision,sub_event_type,"
        "actor1,actor2,fatalities,location\n"
        "X1,2020-06-01,1,Attack,Army,Rebels,2,A\n"
        "X1,2020-06-01,2,Attack,Rebels,NA,0,A\n"
        "1.2E+11,2020-06-01,3,,,,,A\n"
    )
    assert read(text, "date_slack_days", "subtype", "actor", "target", "deaths") == [
        (None, "Attack", "Army", "Rebels", 2),
        (3, "Attack", "Rebels", None, 0),
        (15, None, None, None, None),
    ]
    assert read(text, "record_id", "is_whole_record") == [
        ("X1", True),
        ("X1", True),
        (None, True),
    ]


def test_an_icews_record_is_its_id_and_date(read):
    text = "Event ID,Event Date,Story ID,Sentence Number,City\n"
    text += "7,1/2/2013,1,1,A\n7,1/2/2014,1,1,A\n"
    assert read(text, "record_id") == ["7 2013-01-02", "7 2014-01-02"]


def test_gtd(read):
    text = (
        "iyear,imonth,iday,country,country_txt,city,specificity,"
        "attacktype1,gname,gname2,nkill\n"
        "2020,6,1,123,Mali,Gao,1,3,Unknown,,\n"
        "2020,6,0,123,Mali,Unknown,4,2,Reds,Blues,4\n"
    )
    assert read(text, "event_date", *PLACED, "actor", "deaths") == [
        ("2020-06-01", "Gao", None, "Mali", "city", "battle", None, None),
        (None, None, None, "Mali", "admin1", "assault", "Reds;Blues", 4),
    ]


def test_scad_places_of_a_nationwide_event_and_whole_wars(read):
    text = (
        "eventid,styr,stmo,stday,countryname,etype,ilocal,locnum,sublocal,ndeath\n"
        + "".join(
            f"1,2020,6,1,Mali,{row}\n"
            for row in (
                "1,Gao,7,1,5",
                "1,Nationwide,7,2,5",
                "2,Gao,3,1,-77",
                "-9,Gao,3,1,9",
            )
        )
    )
    assert read(text, "precision", "deaths") == [
        ("city", 5),
        ("country", None),
        ("city", None),
    ]


def test_polecat_modes_and_features(read):
    text = "Event ID,Event Date,Event Type,Event Mode,Feature Type,Country\n" + "".join(
        f"a,2022-06-01,{row}\n"
        for row in (
            "PROTEST,riot,PPLA2,KOS",
            "ASSAULT,drone,ADM1,MLI",
            "ASSAULT,beat,CONT,MLI",
            "PROTEST,None,SQR,MLI",
        )
    )
    assert read(text, "type", "precision", "country") == [
        ("riot", "city", "XK"),
        ("battle", "admin1", "MLI"),
        ("assault", "country", "MLI"),
        ("protest", "coordinates", "MLI"),
    ]
    assert read(text, "type", columns={"type": "Event Type"})[0] == "protest"


def test_ccc_counts_only_crowds_on_the_ground_in_the_us(read):
    text = "date,locality,state,location,valence,event_type\n" + "".join(
        f"2020-06-01,{row}\n"
        for row in (
            "Troy,NY,,1,rally; virtual rally",
            "Rome,INT,,1,",
            "Online,NY,,1,",
            "Troy,NY,online,1,",
            "Troy,NY,,1,Virtual vigil",
        )
    )
    assert read(text, "source_row") == [2]


def test_a_publishers_order_of_dates_does_not_survive_dots(read):
    text = "date,locality,state,online\n{},Troy,NY,0\n"
    assert read(text.format("6/1/2020"), "event_date") == ["2020-06-01"]
    with pytest.raises(InputError, match="ambiguous dates"):
        read(text.format("01.06.2020"))


def test_viina(read):
    text = (
        "event_id_1pd,date,asciiname,GEO_PRECISION,t_mil_b,t_artillery_b,a_rus_init_b\n"
        "1,20220301,Izyum,ADM3,1,1,1\n"
        "2,20220301,Sumy,ADM1,0,0,0\n"
        "3,20220301,Sumy,STREET,1,0,0\n"
    )
    assert read(text, "precision", "type", "subtype", "actor") == [
        ("city", "battle", "artillery", "Russia"),
        ("admin1", "not military", None, None),
        ("coordinates", None, None, None),
    ]


def test_mass_mobilization(read):
    text = (
        "country,region,protest,startday,startmonth,startyear,protesterviolence,"
        "location\n"
        "Peru,South America,1,1,6,2020,1,Lima\n"
        "Peru,South America,1,2,6,2020,0,National level\n"
        "Peru,South America,0,,,,,\n"
    )
    assert read(text, "event_date", "place", "admin1", "type") == [
        ("2020-06-01", "Lima", None, "riot"),
        ("2020-06-02", None, None, "protest"),
    ]


def test_mercury(read):
    text = (
        "Event_Date,Event_Type,Event_Subtype,Actor,Approximate_Location,City\n"
        "2018-05-01,Military Activity,Conflict,Reds;Blues,True,A\n"
        "2018-05-01,Military Activity,Force Posture,Reds,False,A\n"
    )
    assert read(text, "type", "actor", "precision") == [
        ("battle", "Reds;Blues", "admin2"),
        ("force posture", "Reds", "city"),
    ]
