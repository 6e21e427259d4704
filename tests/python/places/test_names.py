import random

import pytest

from cellday import places


def town(city, admin1=None, country=None, admin2=None):
    return {"city": city, "admin2": admin2, "admin1": admin1, "country": country}


@pytest.mark.parametrize(
    ("row", "name", "method"),
    [
        ("Hammond, IN", "Hammond, Indiana, US", "exact"),
        ("  hammond ,indiana, U.S.A. ", "Hammond, Indiana, US", "exact"),
        ("Pune, IN", "Pune, Mahārāshtra, IN", "exact"),
        ("Athens, Georgia", "Athens, Georgia, US", "exact"),
        ("Tbilisi, Georgia", "Tbilisi, Tbilisi, GE", "exact"),
        ("Sacramento, Calif.", "Sacramento, California, US", "exact"),
        ("Portland Maine", "Portland, Maine, US", "exact"),
        ("Saint Louis MO 63101", "St. Louis, Missouri, US", "exact"),
        ("Ft Worth, TX", "Fort Worth, Texas, US", "exact"),
        ("City Hall, Salem, OR", "Salem, Oregon, US", "exact"),
        ("New York, NY", "New York City, New York, US", "exact"),
        ("Seoul, Korea, Republic of", "Seoul, Seoul-teukbyeolsi, KR", "exact"),
        ("Hong Kong, China", "Hong Kong, HK", "exact"),
        ("sao paulo, brazil", "São Paulo, São Paulo, BR", "exact"),
        ("CÃ³rdoba, Argentina", "Córdoba, Córdoba, AR", "alias"),
        ("Kiev", "Kyiv, Kyiv, UA", "alias"),
        ("Харків", "Kharkiv, Kharkivska oblast, UA", "alias"),
        ("حلب", "Aleppo, Ḩalab, SY", "alias"),
        ("北京", "Beijing, Beijing Shi, CN", "alias"),
        ("City of Boise (Ada), ID", "Boise, Idaho, US", "alias"),
        ("Minneapolis/St. Paul, MN", "Minneapolis, Minnesota, US", "alias"),
        ("Home, KS", "Home, Kansas, US", "postal"),
        ("Chicgao, IL", "Chicago, Illinois, US", "typo"),
        ("Califronia", "California, US", "typo"),
        (town("Austin", "Texsa", "Untied States"), "Austin, Texas, US", "exact"),
        (town("Al Rakka", "Raqqa", "Syria"), "Ar Raqqah, Ar Raqqah, SY", "alias"),
        (
            town("El Qoutayfe", "Rif Dimashq", "SY"),
            "Al Quţayfah, Rīf Dimashq, SY",
            "sound",
        ),
        (town("Damascus", "Rif Dimashq", "SY"), "Damascus, Dimashq, SY", "border"),
        (town("Kisumu", "Coast", "Kenya", "Kisumu"), "Kisumu, Kisumu, KE", "exact"),
        (town("Windhoek", "NA", "NA"), "Windhoek, Khomas, NA", "exact"),
    ],
)
def test_names_as_people_type_them(locate, row, name, method):
    [found] = locate(row)
    assert (found["resolved_name"], found["method"]) == (
        name,
        method,
    )


@pytest.mark.parametrize(
    "row",
    [
        {},
        town("-", " ", "n/a"),
        town("Zzyzzxville", "Ohio", "US"),
        town("Texas", "Texas"),
        town("Atlanta", country="Georgia"),
        town("Kano District", "Kano", "Chad"),
        {"admin2": "Nowhere County", "admin1": "IL"},
        "Zzyzzxville, New York",
        "Zzyzzxville, Kano, Nigeria",
        "Zzyzzxville, Madison, Ohio",
        "Paris, Narnia",
        "Yonkers, NM",
        "Pamden, NJ",
        pytest.param("word, " * 5000, id="many commas"),
        pytest.param("(x" * 100_000 + ", Ohio", id="long"),
        "Berkeley District, CA",
    ],
)
def test_no_place_is_better_than_a_wrong_one(locate, row):
    [found] = locate(row)
    assert found["latitude"] is found["method"] is found["precision"] is None


@pytest.mark.parametrize(
    ("row", "precision", "latitude", "longitude"),
    [
        ({"admin1": "CO", "country": "US"}, "admin1", 39.0, -105.55),
        ("Wyoming", "admin1", 43.0, -107.55),
        ("Kharkiv Oblast", "admin1", 49.6, 36.5),
        ("Cook County, IL", "admin2", 41.85, -87.8),
        (town("Cook County", "IL"), "admin2", 41.85, -87.8),
        (town("Nahiyat Afrin", "Aleppo", "Syria"), "admin2", 36.5, 36.87),
        ("France", "country", 46.6, 2.45),
    ],
)
def test_a_unit_goes_to_its_middle(locate, row, precision, latitude, longitude):
    [found] = locate(row)
    assert found["precision"] == precision
    point = found["latitude"], found["longitude"]
    assert point == pytest.approx((latitude, longitude), abs=0.2)
    assert found["town_population"] is None


def test_homonyms_go_by_unit_then_area_then_population(locate):
    anywhere, named = locate("London", "London, Canada")
    assert anywhere["country"] == "GB"
    assert anywhere["is_ambiguous"]
    assert named["country"] == "CA"
    inside, named = locate("London", "London, UK", area="CA")
    assert (inside["country"], named["country"]) == ("CA", "GB")


def test_a_county_settles_homonyms_in_a_state(locate):
    rows = [town("Fairview", "NC", admin2=name) for name in ("Union", "Buncombe Co.")]
    union, buncombe = locate(*rows)
    assert union["longitude"] > -81 > buncombe["longitude"]
    assert not union["is_ambiguous"]


def test_a_state_code_is_not_taken_for_a_country_outside_the_area(locate):
    assert locate("Moose Jaw, CA", area="US")[0]["method"] is None
    assert locate("Moose Jaw, CA", area="CA")[0]["country"] == "CA"


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("Hammond, IN", None),
        ("Fresno, CA", None),
        ("Atlanta, Georgia", None),
        ("Tbilisi, Georgia", "GE"),
        ("San Juan, PR", "PR"),
        ("Zzyzzxville, Mexico", "MX"),
        (town("San Juan", "Puerto Rico", "USA"), "PR"),
        (town("San Juan", country="USA"), "US"),
        ({"admin1": "Guam", "country": "United States"}, "GU"),
        ({"latitude": 18.4, "longitude": -66.1, "admin1": "PR"}, "PR"),
        ({"latitude": -25.4, "longitude": -49.3, "admin1": "PR"}, None),
        ({"latitude": 40.3, "longitude": -76.4, "place": "Lebanon"}, None),
        ({"latitude": 33.7, "longitude": -84.4, "place": "Atlanta, Georgia"}, None),
        ({"latitude": 33.7, "longitude": -84.4, "country": "Georgia"}, "GE"),
    ],
)
def test_named_country(locate, row, code):
    assert locate(row)[0]["named_country"] == code


def test_the_publishers_precision_limits_what_is_filled(locate):
    [found] = locate({"place": "Hammond, IN", "precision": "admin1"})
    assert (found["precision"], found["admin1"]) == ("admin1", "Indiana")
    assert found["admin2"] is found["admin2_code"] is found["town_population"] is None
    assert locate({"place": "France", "precision": "city"})[0]["precision"] == "country"


def test_every_town_is_found_by_its_own_names(locate):
    listed = places.towns().take(random.Random(0).sample(range(190_000), 2000))
    listed = [row for row in listed.to_pylist() if "," not in row["name"]]
    rows = [town(r["name"], r["admin1"], r["country"], r["admin2"]) for r in listed]
    found = locate(*rows)
    near = [
        one["latitude"] == pytest.approx(row["latitude"], abs=0.25)
        for one, row in zip(found, listed, strict=True)
    ]
    assert all(one["method"] for one in found)
    # The rest are namesakes within one county.
    assert sum(near) > 0.98 * len(near)


def test_a_row_does_not_depend_on_the_others(locate):
    rows = ["Paris", {}, {"latitude": 1.0, "longitude": 30.0}, town("Lyon"), "Paris"]
    assert locate(*rows) == [locate(row)[0] for row in rows]
    assert locate() == []


def test_a_bare_number_is_no_place(locate):
    assert [row["method"] for row in locate(town("22"), town("=2+2"))] == [None, None]
