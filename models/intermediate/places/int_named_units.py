from cellday.common.relations import arrow, record
from cellday.places.choices import name_units
from cellday.places.options import options_in


def model(dbt, session):
    int_name_choices = dbt.ref("int_name_choices")
    int_nearest_towns = dbt.ref("int_nearest_towns")
    int_locations = dbt.ref("int_locations")
    stg_study = dbt.ref("stg_study")
    found = int_name_choices.select(
        "place_key, country as found_in, admin1_id as found_admin1, named_country"
    )
    near = int_nearest_towns.select("place_key, town_id")
    rows = (
        int_locations.filter("not has_bad_coordinates")
        .filter("coalesce(admin2, admin1, country, place) is not null")
        .join(near, "place_key", "left")
        .join(found, "place_key", "left")
    )
    options = options_in(record(stg_study)["settings"])
    return name_units(arrow(rows), options)
