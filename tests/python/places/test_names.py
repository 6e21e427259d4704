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
        ("Augusta (ME)", "Augusta, Maine, US", "exact"),
        ("Kharkiv (centre)", "Kharkiv, Kharkivska oblast, UA", "exact"),
        ("Poltava, Sobornosti street", "Poltava, Poltavska oblast, UA", "exact"),
        ("Main Street, Poltava", "Poltava, Poltavska oblast, UA", "exact"),
        ("Kennett Square, PA", "Kennett Square, Pennsylvania, US", "exact"),
        ("Cambridge, near Boston", "Cambridge, Massachusetts, US", "exact"),
        ("Vyshhorod near Kyiv", "Vyshhorod, Kyivska oblast, UA", "exact"),
        ("Kyiv region", "Kyivska oblast, UA", "exact"),
        (town("Toledo", "Midwest", "US"), "Toledo, Ohio, US", "exact"),
        ("Zzyzzxville, Madison, Ohio", "Madison County, Ohio, US", "unit"),
        (town("Zzyzzx", "Borno state", "NG", "Gwoza lga"), "Gwoza, Borno, NG", "unit"),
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
        # The state stands in the district's column, below a former region.
        (
            town("Atbara", "Northern", "SD", "River Nile"),
            "Atbara, River Nile, SD",
            "exact",
        ),
        # Cacadu was this district, and is now a town far from it.
        (
            town("Grahamstown", "Eastern Cape", "ZA", "Cacadu"),
            "Grahamstown, Eastern Cape, ZA",
            "exact",
        ),
        # GeoNames lacks these districts, or their points.
        (town("Zzyzzx", "Unity", "SS", "Leer"), "Leer, Unity, SS", "unit"),
        (town("Zzyzzx", "Idlib", "SY", "Saraqab"), "Saraqab, Idlib, SY", "unit"),
        # These towns are known only by the districts that are named for them.
        (town("Mukjar", "Central Darfur", "SD"), "Mukjar, Central Darfur, SD", "unit"),
        (
            town("Bindisi", "Central Darfur", "SD"),
            "Bendasi, Central Darfur, SD",
            "unit",
        ),
        (town("Windhoek", "NA", "NA"), "Windhoek, Khomas, NA", "exact"),
    ],
)
def test_names_as_people_type_them(found, name, method):
    assert (found["resolved_name"], found["method"]) == (
        name,
        method,
    )


@pytest.mark.parametrize(
    ("row", "name", "method"),
    [
        # The named state has been split, and either it or the new one has no outline.
        (town("Timimoun", "Adrar", "DZ"), "Timimoun", "border"),
        (town("Ouled Djellal", "Biskra", "DZ"), "Ouled Djellal", "border"),
        (town("Djanet", "Illizi", "DZ"), "Djanet", "border"),
        (town("Zzyzzx", "Ouham-Pende", "CF", "Paoua"), "Paoua", "unit"),
        (town("Singa", "Blue Nile", "SD", "Sennar"), "Singa", "exact"),
        (
            town("Laayoune", "Laayoune-Sakia El Hamra", "MA", "Laayoune"),
            "Laa",
            "border",
        ),
        # The district is wrong, or little of it is known.
        (town("Somerset East", "Eastern Cape", "ZA", "Cacadu"), "Somerset", "exact"),
        (town("Oshkosh", "WI", "US", "Douglas"), "Oshkosh", "exact"),
        (town("Mirpur", "Sindh", "PK", "Mirpur Khas"), "Mirpur Khas", "alias"),
        # The state's column names a district, and the district's a part of it.
        (town("San Jose", "Agusan del Sur", "PH", "Prosperidad"), "Prosp", "unit"),
        (town("Zzyzzx", "Sulu", "PH", "Patikul"), "Patikul", "unit"),
        (town("Aguelhok", "Kidal", "ML", "Tessalit"), "Aguelhok", "exact"),
        (town("Bin Jawad", "Surt", "LY", "Surt"), "Bin Jawwād", "typo"),
        # The name is a word or a mark away from the gazetteer's.
        (town("N Zerekore", country="GN"), "Nzérékoré", "alias"),
        (town("Lahou", "Lagunes", "CI", "Grands-Ponts"), "Grand-Lahou", "alias"),
        (town("Maiduguri Airport", "Borno", "NG"), "Maiduguri", "alias"),
        ("Bassam, Sud-Comoé, Comoé", "Grand-Bassam", "alias"),
        (town("Zzyzzx / Goma", "Nord-Kivu", "CD"), "Goma", "alias"),
        (town("Goma/Zzyzzx", "Nord-Kivu", "CD"), "Goma", "alias"),
        (town("Midega", "Oromia", "ET"), "Midega Tola", "unit"),
        (town(None, "Oromia", "ET", "Misraq Wellega"), "East Wellega", "sound"),
        (town("Zzyzzx", "Sool", "SO", "Caynabo"), "Aynabo", "unit"),
        # GeoNames has neither this district's towns nor this settlement.
        (town("Zzyzzx", "South-West", "CM", "Fako"), "Fako", "unit"),
        (town("Khayelitsha", "Western Cape", "ZA"), "Khayelitsha", "exact"),
    ],
)
def test_names_that_the_gazetteer_files_otherwise(found, name, method):
    assert found["resolved_name"].startswith(name)
    assert found["method"] == method


@pytest.mark.parametrize(
    ("row", "latitude", "longitude"),
    [
        (town("Bamba", "Gao", "ML"), 17.0, -1.4),
        (town(None, "Pool", "CG", "Kindamba"), -3.7, 14.5),
    ],
)
def test_a_sources_point_far_from_its_own_state_is_not_used(found, latitude, longitude):
    point = found["latitude"], found["longitude"]
    assert point == pytest.approx((latitude, longitude), abs=0.2)


@pytest.mark.parametrize(
    "row",
    [
        pytest.param(town("Oran", "Illizi", "DZ"), id="beyond the former state"),
        pytest.param(town("Mbaiki", "Ombella-Mpoko", "CF"), id="state not split"),
        pytest.param(town("Dilla", "Oromia", "ET", "West Wellega"), id="far district"),
        pytest.param(town("El Paso", "Chihuahua", "MX"), id="not abroad"),
        pytest.param(town("Woodlands", None, "JM", "Woodlands"), id="not Singapore"),
        pytest.param(town("Naha", None, "SB", "Naha"), id="not Japan"),
        pytest.param(town("Southern Kaduna", "Kaduna", "NG"), id="not the capital"),
        pytest.param(town(None, "Bihar", "IN", "Latehar"), id="not Katihar"),
        pytest.param(town("Sierra Vista", "CA", "US"), id="not Vista"),
        pytest.param(town("Bako", "Oromia", "ET"), id="too short for Bako Tibe"),
        pytest.param(town(None, "Oromia", "ET", "West Shewa"), id="not East Shewa"),
        pytest.param(
            town("Kapoeta East", "Eastern Equatoria", "SS", "Kapoeta East"),
            id="a wide district is no town",
        ),
        {},
        town("-", " ", "n/a"),
        town("Zzyzzxville", "Ohio", "US"),
        town("Texas", "Texas"),
        town("Atlanta", country="Georgia"),
        town("Kano District", "Kano", "Chad"),
        {"admin2": "Nowhere County", "admin1": "IL"},
        "Zzyzzxville, New York",
        "Zzyzzxville, Kano, Nigeria",
        "Paris, Narnia",
        "Yonkers, NM",
        "Pamden, NJ",
        pytest.param("word, " * 5000, id="many commas"),
        pytest.param("(x" * 100_000 + ", Ohio", id="long"),
        "Adiivka, Ukraine",
        town("Bilohirka", "Kherson", "Ukraine"),
        "Zzyzzxville, near Kyiv",
        town("Zzyzzxville", "Pacific", "US"),
        town("Mukjar"),
        town("Mukjar", "Kassala", "SD"),
        pytest.param(town("Zzyzzx", "Oromia", "ET", "Bale"), id="not Babile"),
        pytest.param(town("Zzyzzx", "North", "CM", "Mayo-Rey"), id="not Mayo-Hourna"),
    ],
)
def test_no_place_is_better_than_a_wrong_one(found):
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
def test_a_unit_goes_to_its_middle(found, precision, latitude, longitude):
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


@pytest.mark.parametrize(
    "rows",
    [[town("Fairview", "NC", admin2=name) for name in ("Union", "Buncombe Co.")]],
)
def test_a_county_settles_homonyms_in_a_state(each):
    union, buncombe = each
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
def test_named_country(found, code):
    assert found["named_country"] == code


@pytest.mark.parametrize(
    "rows",
    [
        [
            {"place": "Hammond, IN", "precision": "admin1"},
            {"place": "France", "precision": "city"},
        ]
    ],
)
def test_the_publishers_precision_limits_what_is_filled(each):
    found, france = each
    assert (found["precision"], found["admin1"]) == ("admin1", "Indiana")
    assert (
        found["admin2"]
        is found["named_admin2_code"]
        is found["town_population"]
        is None
    )
    assert france["precision"] == "country"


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


@pytest.mark.slow
def test_a_row_does_not_depend_on_the_others(locate):
    rows = ["Paris", {}, {"latitude": 1.0, "longitude": 30.0}, town("Lyon"), "Paris"]
    together, apart = locate(*rows), locate(*rows[:2]) + locate(*rows[2:])
    for one, other in zip(together, apart, strict=True):
        assert one | {"place_key": None} == other | {"place_key": None}
    assert locate() == []


@pytest.mark.parametrize("rows", [[town("22"), town("=2+2")]])
def test_a_bare_number_is_no_place(each):
    assert [row["method"] for row in each] == [None, None]


def test_a_list_keeps_weak_readings_in_its_countries(locate):
    towns = [town(name) for name in ("Medellín", "Barranquilla", "Bucaramanga", "Cali")]
    strangers = town("Bombay"), town("Chicgao"), {"admin1": "TX"}
    alone = locate(*strangers)
    assert [row["country"] for row in alone] == ["IN", "US", "US"]
    *_, oslo, armenia, bombay, typo, code = locate(
        *towns, town("Oslo"), town("Florencia"), *strangers, as_one_list=True
    )
    assert bombay["method"] is typo["method"] is code["method"] is None
    assert (armenia["country"], oslo["country"]) == ("CO", "NO")
    assert "outside the list's countries" in oslo["doubt"]


def test_a_lists_own_district_beats_a_smaller_town_abroad(locate):
    rows = [f"{name}, UK" for name in ("Leeds", "York", "Bath", "Ely", "Hull")]
    *_, london, surrey, _, cumbria = locate(
        *rows, "Stratford, London", "Surrey", "Surrey", "Cumbria", as_one_list=True
    )
    assert london["doubt"].endswith("outside the list's countries")
    assert (surrey["admin2"], cumbria["admin2"]) == ("Surrey", "Cumbria")


def test_a_citys_own_name_beats_a_small_towns_other_name_at_home(locate):
    *_, minsk = locate("Warsaw", "Krakow", "Gdansk", "Minsk", as_one_list=True)
    assert minsk["country"] == "BY"


@pytest.mark.parametrize(
    ("row", "state"),
    [
        ("Bangor, Wales, UK", "Wales"),
        ("Newport, England", "England"),
        ("Scotland", "Scotland"),
        (town("Bangor", country="Wales"), "Wales"),
        ("Preston, Scotland", None),
        ("Niger State", "Niger"),
        ("Mexico, CDMX, Mexico", "Ciudad de México"),
        ("West Texas", None),
        ("South Florida", None),
        ("West, Texas", "Texas"),
    ],
)
def test_a_state_is_neither_its_country_nor_a_town_of_its_compass_point(found, state):
    assert found["admin1"] == state


def test_a_territory_beats_its_namesake_in_the_lists_country(locate):
    rows = "Reno, NV", "Boise, ID", "Puerto Rico, USA"
    assert locate(*rows, as_one_list=True)[-1]["country"] == "PR"


@pytest.mark.parametrize(
    "row", ["Qzxvton, Cook County, IL", "Qzxvton, Cook County, IL, USA"]
)
def test_a_town_that_is_not_found_is_doubted_with_or_without_its_country(found):
    assert found["method"] == "unit"
    assert found["doubt"].startswith("not found")


@pytest.mark.parametrize("row", ["Cook County, Illinois, Midwest, USA"])
def test_a_region_is_not_the_town_that_is_named_for_it(found):
    assert found["admin1"] in ("Illinois", None)


@pytest.mark.parametrize("row", ["Brentwood, CA"])
def test_namesakes_in_one_state_are_told_apart_by_the_point(found):
    assert "US at 37.93, -121.70, but another place" in found["doubt"]


def test_one_stray_row_brings_in_no_country(locate):
    rows = "Chicago", "Seattle", "Atlanta", "Winnipeg", "London"
    assert locate(*rows, as_one_list=True)[-1]["country"] == "US"


def test_the_gold_lists_own_points_place_a_name_in_the_same_units(locate):
    known = town("Zzyzzx", "Borno", "Nigeria", "Bama")
    point = {"latitude": 11.4, "longitude": 13.9}
    *_, same, fewer, state, district, vague = locate(
        known | point,
        town("Qqzzy", "Borno", "Nigeria") | point | {"precision": "admin1"},
        town("Zzyzzx village", "Borno State", "NG", "Bama LGA"),
        town("Zzyzzx", country="NG"),
        town("Zzyzzx", "Lagos", "NG"),
        town("Zzyzzx", "Borno", "NG", "Biu"),
        town("Qqzzy", "Borno", "Nigeria"),
        as_one_list=True,
    )
    assert (same["method"], same["latitude"], fewer["method"]) == ("gold", 11.4, "gold")
    assert (state["method"], district["method"], vague["method"]) == (
        None,
        "unit",
        None,
    )


@pytest.mark.parametrize(
    "rows",
    [["Chicago, IL", "Chicgao, IL", "Springfield, US", "Maiduguri Zzyzzx, Borno, NG"]],
)
def test_guesses_and_close_calls_are_doubted(each):
    sure, typo, close, part = each
    assert part["doubt"] == "taken for a spelling of Maiduguri, Borno, NG"
    assert sure["doubt"] is None
    assert typo["doubt"] == "taken for a spelling of Chicago, Illinois, US"
    assert "but may be Springfield" in close["doubt"]


@pytest.mark.parametrize(
    ("row", "doubt"),
    [
        (town("Timimoun", "Adrar", "DZ"), "outside the named unit"),
        (town("Oshkosh", "WI", "US", "Douglas"), "far from the other place named"),
    ],
)
def test_a_town_outside_its_named_units_is_doubted(found, doubt):
    assert found["doubt"].endswith(doubt)


@pytest.mark.parametrize(
    ("row", "precision"),
    [
        (town("Zzyzzx", "Western Cape", "ZA", "City of Cape Town"), "admin2"),
        (town("Zzyzzx", "Limpopo", "ZA", "Vhembe"), None),
        (town("Zzyzzx", "Eastern Cape", "ZA", "Amathole"), None),
        (town("Zzyzzx", "Western Bahr el Ghazal", "SS", "Wau"), None),
        (town("Zzyzzx", "Shan", "MM", "Loilen District"), None),
        (town("Zzyzzx", "Mono", "BJ", "Qqzzy"), "admin1"),
        (town("Zzyzzx", "Mono", "BJ"), None),
        (town("Zzyzzx", "Alibori", "BJ", "Qqzzy"), None),
        # The file's first level is the gazetteer's second.
        (town("Zzyzzx", "Wakiso", "UG", "Qqzzy"), "admin2"),
        (town("Zzyzzx", "Wakiso", "UG"), None),
    ],
)
def test_a_unit_stands_for_a_town_only_if_it_is_small(found, precision):
    assert found["precision"] == precision


@pytest.mark.parametrize(
    "rows",
    [[town("Bodo", "Far North", "CM"), town("Bodo", "Far North", "CM", "Qqzzy")]],
)
def test_a_short_name_is_not_mended_in_a_district_that_is_unknown(each):
    plain, in_district = each
    assert (plain["method"], in_district["method"]) == ("typo", None)


@pytest.mark.parametrize("rows", [[town(None, "Sud-Ouest", "BF", "Poni")]])
def test_a_districts_own_name_beats_another_name_of_its_neighbour(each):
    (found,) = each
    assert "Poni" in found["resolved_name"]
