"""Each distinct location as a point, a zone and the codes that matching compares."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday import places
from cellday.common.geometry import to_xyz
from cellday.common.precision import PRECISIONS
from cellday.frame.locations import locate_rows
from cellday.study import Study


def place_locations(locations: pa.Table, study: Study) -> pa.Table:
    """The rows of `int_places`."""
    countries = study.area.countries if study.area else None
    hint = places.Area(np.zeros(0, int), frozenset(countries)) if countries else None
    located = locate_rows(locations, study.places, hint)
    xyz = to_xyz(located["latitude"].to_numpy(), located["longitude"].to_numpy())
    units = places.admin1_units()
    unit = pc.index_in(located["admin1_id"], units["admin1_id"])
    added = {
        "place_key": locations["place_key"],
        "point_country": located["country"],
        "precision_rank": pc.index_in(located["precision"], pa.array(PRECISIONS)),
        "admin1_name": units["name"].take(unit),
        **{
            f"{field}_code": _codes(located[f"{field}_key"], locations["place_key"])
            for field in ("admin1", "admin2")
        },
        # Most rows would only repeat what `int_locations` has.
        "method": pc.if_else(locations["latitude"].is_null(), located["method"], None),
        **{
            field: pc.if_else(locations[field].is_null(), located[field], None)
            for field in ("city", "admin2", "admin1")
        },
        **{
            axis: pa.array(xyz[:, at], from_pandas=True)
            for at, axis in enumerate("xyz")
        },
    }
    return pa.table(
        dict(zip(located.column_names, located.columns, strict=True)) | added
    ).drop_columns(["admin1_key", "admin2_key", "needs_area"])


def _codes(keys: pa.ChunkedArray, place_keys: pa.ChunkedArray) -> pa.Array:
    """By first appearance, so that an added system leaves them as they were."""
    encoded = keys.combine_chunks().dictionary_encode()
    blank = len(encoded.dictionary)
    first = np.full(blank + 1, np.iinfo(np.int64).max)
    np.minimum.at(
        first, encoded.indices.fill_null(blank).to_numpy(), place_keys.to_numpy()
    )
    return pa.array(np.argsort(np.argsort(first[:blank]))).take(encoded.indices)
