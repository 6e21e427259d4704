"""Placing a table of locations outside a study, by the project's own models."""

import json

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.common import database
from cellday.common.models import run_models_directly
from cellday.places.index import attach_gazetteer
from cellday.places.options import Area, PlaceOptions

NAMES = ("city", "admin2", "admin1", "country", "place")


def locate(
    locations: pa.Table, options: PlaceOptions, area: Area | None = None
) -> pa.Table:
    """The columns of `int_places` for each row, in the same order of rows.

    Any column of a location may be left out.
    """
    count = len(locations)
    for name in {*NAMES, "latitude", "longitude", "precision"}:
        if name not in locations.column_names:
            locations = locations.append_column(name, pa.nulls(count))
    north, east = (
        np.array(locations[axis].cast(pa.float64()))
        for axis in ("latitude", "longitude")
    )
    lacks_point = ~np.isfinite(north + east)
    rows = {
        "place_key": np.arange(count),
        "latitude": pa.array(north, mask=lacks_point),
        "longitude": pa.array(east, mask=lacks_point),
        "has_bad_coordinates": np.zeros(count, bool),
        **{name: locations[name].cast(pa.string()) for name in (*NAMES, "precision")},
        "gold_count": np.zeros(count, np.int64),
    }
    settings = json.dumps({"places": options.model_dump(mode="json")})
    no_text = pa.array([], pa.string())
    given = {
        "int_locations": pa.table(rows),
        "stg_study": pa.table({"settings": [settings]}),
        "stg_area_countries": pa.table(
            {"country": pa.array(area.countries if area else [], pa.string())}
        ),
        "stg_shapes": pa.table({"role": no_text, "wkt": no_text}),
    }
    with database.connect() as connection:
        database.load_spatial(connection)
        attach_gazetteer(connection, options)
        run_models_directly(connection, ["int_places"], given)
        found = connection.table("int_places").order("place_key").to_arrow_table()
    columns = dict(zip(found.column_names, found.columns, strict=True))
    for name in ("city", "admin2", "admin1"):
        columns[name] = pc.coalesce(rows[name], columns[name])
    return pa.table(columns)
