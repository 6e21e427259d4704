"""Placing a table of locations outside a study, by the project's own models."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from cellday.common import database
from cellday.common.models import run_models_directly
from cellday.places.gazetteer.cache import attach_gazetteer
from cellday.places.options import PlaceOptions
from cellday.places.spelling import NAME_FIELDS

_AXES = ("latitude", "longitude")


def locate(
    locations: pa.Table,
    options: PlaceOptions,
    countries: Sequence[str] | None = None,
    as_one_list: bool = False,
) -> pa.Table:
    """The columns of `int_places` for each row, in the same order of rows.

    `locations` has any of the columns of a location. `countries` is the area that
    settles homonyms. Each row stands alone, unless `as_one_list` has them read as a
    gold list is, where rows tell each other their countries and coordinates.
    """
    with placed(locations, options, countries, as_one_list) as connection:
        found = connection.table("int_places").order("place_key").to_arrow_table()
    columns = dict(zip(found.column_names, found.columns, strict=True))
    for name in {"city", "admin2", "admin1"} & set(locations.column_names):
        columns[name] = pc.coalesce(locations[name].cast(pa.string()), columns[name])
    return pa.table(columns)


@contextmanager
def placed(
    locations: pa.Table,
    options: PlaceOptions,
    countries: Sequence[str] | None,
    as_one_list: bool,
) -> Iterator[DuckDBPyConnection]:
    """A connection that holds every model of the layer. `place_key` counts from 0."""
    no_text = pa.array([], pa.string())
    settings = json.dumps({"places": options.model_dump(mode="json")})
    given = {
        "int_locations": _as_model(locations, as_one_list),
        "stg_study": pa.table({"settings": [settings]}),
        "stg_area_countries": pa.table(
            {"country": pa.array(countries or [], "string")}
        ),
        "stg_shapes": pa.table({"role": no_text, "wkt": no_text}),
    }
    with database.connect() as connection:
        database.load_spatial(connection)
        attach_gazetteer(connection, options)
        run_models_directly(connection, ["int_places"], given)
        yield connection


def _as_model(locations: pa.Table, as_one_list: bool) -> pa.Table:
    count = len(locations)

    def column(name: str, kind: pa.DataType) -> pa.Array:
        is_given = name in locations.column_names
        return locations[name].cast(kind) if is_given else pa.nulls(count, kind)

    point = {axis: np.array(column(axis, pa.float64())) for axis in _AXES}
    lacks_point = ~np.isfinite(point["latitude"] + point["longitude"])
    return pa.table(
        {
            "place_key": np.arange(count),
            **{axis: pa.array(point[axis], mask=lacks_point) for axis in _AXES},
            "has_bad_coordinates": np.zeros(count, bool),
            **{name: column(name, pa.string()) for name in (*NAME_FIELDS, "precision")},
            "dataset_key": pa.nulls(count, pa.int32()),
            "row_count": np.ones(count, np.int64),
            "gold_count": np.full(count, int(as_one_list)),
        }
    )
