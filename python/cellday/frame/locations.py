"""Hands the scorer's tables to place lookup."""

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from cellday import places

LOCATION = pa.schema(
    [(axis, pa.float64()) for axis in ("latitude", "longitude")]
    + [
        (name, pa.string())
        for name in ("city", "admin2", "admin1", "country", "place", "precision")
    ]
)


def locate_rows(
    rows: pa.Table, options: places.PlaceOptions, area: places.Area | None
) -> pa.Table:
    """Place staged rows. One with bad coordinates does not fall back on its names."""
    is_bad = rows["has_bad_coordinates"]
    locations = rows.select(LOCATION.names)
    if pc.any(is_bad).as_py():
        blanked = [pc.if_else(is_bad, None, column) for column in locations.columns]
        locations = pa.table(blanked, schema=LOCATION)
    return places.locate(locations, options, area)


def locate_columns(
    rows: pd.DataFrame, options: places.PlaceOptions, area: places.Area | None
) -> pa.Table:
    """`places.locate`, with the columns that `rows` lacks left blank."""
    blanks = dict.fromkeys(name for name in LOCATION.names if name not in rows)
    table = pa.Table.from_pandas(rows.assign(**blanks), LOCATION, preserve_index=False)
    return places.locate(table, options, area)
