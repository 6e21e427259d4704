"""Place lookup for tables that have only some of the location columns."""

import pandas as pd
import pyarrow as pa

from cellday import places

LOCATION = pa.schema(
    [(axis, pa.float64()) for axis in ("latitude", "longitude")]
    + [
        (name, pa.string())
        for name in ("city", "admin2", "admin1", "country", "place", "precision")
    ]
)


def locate_columns(
    rows: pd.DataFrame, options: places.PlaceOptions, area: places.Area | None
) -> pa.Table:
    """`places.locate`, with the columns that `rows` lacks left blank."""
    blanks = dict.fromkeys(name for name in LOCATION.names if name not in rows)
    table = pa.Table.from_pandas(rows.assign(**blanks), LOCATION, preserve_index=False)
    return places.locate(table, options, area)
