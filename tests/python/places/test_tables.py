import numpy as np
import pytest

from cellday import places
from cellday.common import database
from cellday.common.geometry import cell_id
from cellday.places.index import open_gazetteer


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" usa", "US"),
        ("U.K.", "GB"),
        ("NA", "NA"),
        ("Georgia", "GE"),
        ("The Gambia", "GM"),
        ("Cote d'Ivoire", "CI"),
        ("DR Congo (Zaire)", "CD"),
        ("Congo (Brazzaville)", "CG"),
        ("Narnia", None),
        ("", None),
    ],
)
def test_country_codes(name, code):
    assert places.country_code(name) == code


def test_a_countrys_name_leads_back_to_its_code():
    for code in open_gazetteer().countries:
        assert places.country_code(places.country_name(code)) == code


def test_territories_have_their_own_cells():
    for sovereign, territory, point in [
        ("US", "PR", (18.4, -66.1)),
        ("FR", "GF", (3.5, -53.2)),
        ("NO", "SJ", (78.2, 15.6)),
    ]:
        assert cell_id(*point) in places.country_cells([territory])
        assert cell_id(*point) not in places.country_cells([sovereign])


def test_every_place_is_in_its_countrys_cells():
    gazetteer = open_gazetteer()
    north, east = gazetteer.array("latitude"), gazetteer.array("longitude")
    for code, row in gazetteer.countries.items():
        own = (gazetteer.array("country") == row) & ~np.isnan(north)
        cells = places.country_cells([code])
        assert np.isin(cell_id(north[own], east[own]), cells).all(), code


def test_towns_count_a_city_once():
    towns = places.towns().to_pandas()
    names = set(towns.name[towns.admin1_id == "US.NY"])
    assert {"New York City", "Yonkers"} <= names
    assert not {"Brooklyn", "Queens"} & names
    assert set(towns.admin1_id.dropna()) <= set(
        places.admin1_units().to_pandas().admin1_id
    )


def test_town_names_have_main_and_other_spellings():
    names = places.town_names(["UA"]).to_pandas()
    assert set(names.country) == {"UA"}
    assert names.query("name == 'Kiev' and kind == 'town'").main_name.tolist() == [
        "Kyiv"
    ]
    assert names.query("kind == 'country' and is_main").name.tolist() == ["Ukraine"]


def test_borders_hold_their_towns():
    connection = database.connect()
    database.load_spatial(connection)
    holding = connection.from_arrow(places.borders()).filter(
        "st_contains(st_geomfromwkb(wkb), st_point(-104.99, 39.74))"
    )
    assert set(holding.select("level, country, admin1_id").fetchall()) == {
        ("country", "US", None),
        ("admin1", "US", "US.CO"),
    }
