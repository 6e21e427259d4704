import numpy as np
import pandas as pd

from cellday.common.geometry import arc_km, to_xyz


def test_us_names_as_typed_land_near_their_reference_points(locate, shared):
    known = pd.read_csv(shared / "data/places/us_places.csv", keep_default_na=False)
    rows = [{"city": row.city, "admin1": row.state} for row in known.itertuples()]
    found = pd.DataFrame(locate(*rows, area="US"))
    reference = to_xyz(known.reference_latitude, known.reference_longitude)
    km = arc_km(
        np.linalg.norm(to_xyz(found.latitude, found.longitude) - reference, axis=1)
    )
    assert (km <= 25).mean() >= 0.96
    assert (km > 25).mean() <= 0.012


def test_a_gold_list_of_free_text_is_placed(locate, shared):
    events = pd.read_csv(shared / "data/us2020/ccc.csv").dropna(subset="date")
    found = pd.DataFrame(locate(*events.city_st.fillna(""), area="US"))
    assert (found.latitude.notna() & (found.country == "US")).mean() >= 0.95


def test_exactly_placed_gold_events_are_found_by_their_names(locate, shared):
    rows = pd.read_csv(shared / "data/formats/ged_nigeria_hdx.csv", skiprows=[1])
    fields = {"where_coordinates": "city", "adm_2": "admin2", "adm_1": "admin1"}
    rows = rows[rows.where_prec == 1].rename(columns=fields)
    rows["city"] = rows.city.str.replace(r" (town|village)$", "", regex=True)
    names = rows[[*fields.values(), "country"]].replace({np.nan: None})
    points = names.join(rows[["latitude", "longitude"]])
    both = [*points.to_dict("records"), *names.to_dict("records")]
    found = pd.DataFrame(locate(*both, as_one_list=True))
    known, named = np.split(to_xyz(found.latitude, found.longitude), 2)
    assert (arc_km(np.linalg.norm(known - named, axis=1)) <= 25).mean() >= 0.97
