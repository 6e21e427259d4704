import pytest


def at(latitude, longitude, **names):
    return {"latitude": latitude, "longitude": longitude, **names}


def test_coordinates_win_over_names(locate):
    [found] = locate(at(41.88, -87.63, city="Paris", admin2="-"))
    assert (found["latitude"], found["precision"]) == (41.88, "coordinates")
    assert (found["city"], found["admin2"]) == ("Paris", "Cook County")
    assert (found["admin1_id"], found["resolved_name"]) == ("US.IL", None)


@pytest.mark.parametrize(
    ("point", "country"),
    [
        ((23, 12), "NE"),  # desert
        ((44, -87.3), "US"),  # Lake Michigan
        ((36.8, -75.8), "US"),  # offshore
        ((48.95, -110.5), "US"),
        ((49.05, -110.5), "CA"),
        ((-29.5, 28.3), "LS"),  # a hole in South Africa
        ((3.5, -53.2), "GF"),
        ((79.9, 25), "SJ"),
        ((67, -178), "RU"),
        ((0.1, -30), None),
        ((90, 180), None),
    ],
)
def test_the_country_of_a_point(locate, point, country):
    assert locate(at(*point))[0]["country"] == country


def test_blanks_are_filled_within_50_km_and_the_named_country(locate):
    juarez = 31.69, -106.42
    own, named, desert = locate(at(*juarez), at(*juarez, country="US"), at(23, 12))
    assert (own["admin1"], named["admin1"]) == ("Chihuahua", None)
    assert desert["admin2"] is desert["town_population"] is None


def test_a_point_in_a_city_gets_the_city_not_its_district(locate):
    found = locate(at(40.75, -73.99), at(48.87, 2.33), at(36.34, 43.13))
    assert [one["city"] for one in found] == ["New York City", "Paris", "Mosul"]
    assert found[0]["town_population"] > 8_000_000


def test_nothing_is_filled_finer_than_the_precision(locate):
    rows = [at(41.88, -87.63, precision=level) for level in ("admin1", "country")]
    state, country = locate(*rows)
    assert (state["admin1"], state["admin2_code"]) == ("Illinois", None)
    assert country["admin1_code"] is country["admin1_id"] is country["city"] is None


@pytest.mark.parametrize(
    ("point", "country", "field", "names"),
    [
        ((42.65, -73.75), "US", "admin1", ["NY", "new  york", "New York State"]),
        ((-31.95, 115.86), "AU", "admin1", ["WA", "Western Australia"]),
        ((49.99, 36.23), "UA", "admin1", ["Kharkiv", "Kharkivska", "KHARKIV OBLAST"]),
        ((49.8, 30.12), "UA", "admin1", ["Kyiv", "Kyiv Oblast", "Kyivska oblast"]),
        ((36.2, 37.16), "SY", "admin1", ["Aleppo", "Ḩalab", "Halab Governorate"]),
        ((48.14, 11.58), "DE", "admin1", ["Bavaria", "Bayern"]),
        ((32.31, -106.78), "US", "admin2", ["Doña Ana County", "Dona Ana"]),
        ((40.714, -74.006), "US", "admin2", ["Manhattan", "New York County"]),
    ],
)
def test_names_of_one_unit_agree_with_each_other_and_a_filled_blank(
    locate, point, country, field, names
):
    rows = [
        at(*point, country=code, **{field: name})
        for name in [*names, None]
        for code in (country, None)
    ]
    keys = {row[f"{field}_code"] for row in locate(*rows)}
    assert len(keys) == 1
    assert None not in keys


@pytest.mark.parametrize(
    ("country", "names"),
    [
        ("US", ["Virginia", "West Virginia", "Virgina"]),
        ("CN", ["山西", "陕西"]),
        ("BW", ["North East District", "Francistown"]),
        ("US", ["Zone 1", "Zone 2"]),
    ],
)
def test_other_names_disagree(locate, country, names):
    found = locate(*(at(10, 10, admin1=name, country=country) for name in names))
    assert len({row["admin1_code"] for row in found}) == len(names)


def test_a_name_has_one_code_with_or_without_a_point(locate):
    rows = [{"admin1": "TX"}, at(30.27, -97.74, admin1="TX"), "Austin, TX"]
    # Free text beside a point names the state, though the point is in Louisiana.
    rows.append(at(32.5, -93.75, place="Waskom, TX"))
    [(_, unit)] = {(row["admin1_code"], row["admin1_id"]) for row in locate(*rows)}
    assert unit == "US.TX"
