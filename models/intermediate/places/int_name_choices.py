from cellday.common.relations import arrow, record
from cellday.places.choices import choose_places, stated_area
from cellday.places.options import options_in


def model(dbt, session):
    stg_study = dbt.ref("stg_study")
    int_locations = dbt.ref("int_locations")
    stg_area_countries = dbt.ref("stg_area_countries")
    stg_shapes = dbt.ref("stg_shapes")
    study = record(stg_study)
    locations = int_locations.filter("not has_bad_coordinates")
    countries = arrow(stg_area_countries)["country"].to_pylist()
    shapes = stg_shapes.filter("role = 'area'")
    extents = arrow(shapes.select("unnest(st_extent(st_geomfromtext(wkt))::box_2d)"))
    return choose_places(
        arrow(locations.filter("latitude is null")),
        arrow(
            locations.filter("latitude is not null and gold_count > 0").select(
                "latitude, longitude, gold_count"
            )
        ),
        options_in(study["settings"]),
        stated_area(countries, extents),
    )
