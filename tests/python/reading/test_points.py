"""Points under unusual headers, in one column, and counted another way."""

import struct

import pytest

from cellday.errors import InputError

POINT = ("latitude", "longitude")


@pytest.mark.parametrize(
    "header",
    [
        "Latitude (deg),Longitude (deg)",
        "geo_lat,geo_lon",
        "lat_wgs84,lng_wgs84",
        "gpsLatitude,gpsLongitude",
        "POINT_Y,POINT_X",
        "ycoord,xcoord",
        "lat [°N],long [°E]",
    ],
)
def test_headers_that_differ_by_the_axis(read, header):
    assert read(f"date,country,{header}\n2020-06-01,FR,45.7,4.8\n", *POINT) == [
        (45.7, 4.8)
    ]


def test_such_headers_with_odd_numbers_or_one_axis(read):
    assert read("date,city,geo_lat,geo_lon\n2020-06-01,A,4.5E+01,4E0\n", *POINT) == [
        (45, 4)
    ]
    with pytest.raises(InputError, match="no longitude column"):
        read("date,city,Latitude (deg)\n2020-06-01,A,45\n")


def test_look_alike_headers_are_left_alone(read):
    text = "date,city,population,popuLONion,flat,flon\n2020-06-01,A,5000,6000,yes,no\n"
    assert read(text, *POINT) == [(None, None)]


def test_several_pairs_need_a_choice(read):
    text = "date,city,from_lat,from_lon,to_lat,to_lon\n2020-06-01,A,1,2,3,4\n"
    with pytest.raises(InputError, match=r"several pairs.*latitude: to_lat"):
        read(text)
    assert read(text, "city", columns={"latitude": None}) == ["A"]


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("geometry", "POINT (4.8 45.75)"),
        ("anything", "SRID=4326;point z(4.8 45.75 170)"),
        ("shape", "MULTIPOINT ((4.8 45.75))"),
        ("the_geom", struct.pack("<BIdd", 1, 1, 4.8, 45.75).hex()),
        (".geo", '{"type":"Point","coordinates":[4.8,45.75]}'),
        ("position", "{'lat': 45.75, 'lng': 4.8}"),
        ("position", '{"x": 4.8, "y": 45.75}'),
        ("coordinates", "45.75, 4.8"),
        ("location", "(45.75, 4.8)"),
        ("coords", "45,75 4,8"),
        ("coordinates", "[4.8, 45.75]"),
        ("geometry", "c(4.8, 45.75)"),
        ("lat_lon", "[45.75, 4.8]"),
        ("Long/Lat", "4.8 45.75"),
        ("site", "45°45'N 4°48'E"),
    ],
)
def test_a_whole_point_in_one_column(read, header, cell):
    text = f"date\tcountry\t{header}\n2020-06-01\tFR\t{cell}\n2020-06-02\tFR\t\n"
    assert read(text, *POINT, "place") == [(45.75, 4.8, None), (None, None, None)]


def test_pairs_under_other_headers_are_points_only_if_precise_or_named(read):
    text = "date;city;range\n2020-06-01;A;{}\n"
    assert read(text.format("1.5, 2.5"), *POINT) == [(None, None)]
    assert read(text.format("1.501, 2.501"), *POINT) == [(1.501, 2.501)]
    assert read(text.format("1.5, 2.5"), *POINT, columns={"latitude": "range"}) == [
        (1.5, 2.5)
    ]
    with pytest.raises(InputError, match="several pairs"):
        read("date,from,to\n2020-06-01,POINT (1 2),POINT (3 4)\n")


def test_the_size_of_a_pair_shows_its_order(read):
    text = 'date,coordinates\n2020-06-01,"-87.6, 41.9"\n2020-06-01,"-122.3, 47.6"\n'
    assert read(text, *POINT) == [(41.9, -87.6), (47.6, -122.3)]


def test_other_shapes_are_bad_and_empty_ones_absent(read):
    cells = [
        "POINT (1 2)",
        "POINT (3 4)",
        "POINT (5 6)",
        "LINESTRING (1 2, 3 4)",
        "POINT EMPTY",
    ]
    text = "date;geom\n" + "".join(f"2020-06-01;{cell}\n" for cell in cells)
    assert read(text, "latitude", "has_bad_coordinates")[2:] == [
        (6, False),
        (None, True),
        (None, False),
    ]


def test_a_publishers_file_may_have_its_points_elsewhere(read):
    start = "event_id_cnty,event_date,{}\nA1,2020-06-01,{}\n"
    for header, cells in (
        ("lat,lon", "1.5,2.5"),
        ("geo_lat,geo_lon", "1.5,2.5"),
        ("WKT", "POINT (2.5 1.5)"),
    ):
        assert read(start.format(header, cells), *POINT) == [(1.5, 2.5)]


def longitudes(*values):
    return "date,lat,lon\n" + "".join(f"2020-06-01,5,{each}\n" for each in values)


def test_longitudes_from_0_to_360(read):
    assert read(longitudes(272.4, 237.7), "longitude") == [-87.6, -122.3]
    assert read(longitudes(*[2] * 50, 359.5), "longitude")[-1] == -0.5


@pytest.mark.parametrize("others", [[-3], [8.5] * 50])
def test_a_lone_slip_past_180_is_bad(read, others):
    assert read(longitudes(*others, 285), "has_bad_coordinates")[-1]


def test_latitudes_past_the_pole_show_a_swap(read):
    text = "date,lat,lon\n2020-06-01,139.7,35.7\n2020-06-01,135.5,34.7\n"
    with pytest.raises(InputError, match=r"swapped: row 2 has the latitude 139\.7"):
        read(text)
