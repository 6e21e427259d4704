from cellday.common.relations import arrow
from cellday.places.nearest import nearest_towns


def model(dbt, session):
    points = dbt.ref("int_points")
    towns = dbt.source("gazetteer", "towns")
    units = dbt.source("gazetteer", "units")
    towns, units = towns.filter("kind = 'town'"), units.filter("has_outline")
    return nearest_towns(
        arrow(points),
        arrow(towns.select("town_id, latitude, longitude, country, admin1_id")),
        arrow(units.select("unit_id"))["unit_id"],
    )
