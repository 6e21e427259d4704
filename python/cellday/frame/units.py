"""The units that events are counted in: grid cells, admin-1 units or a file's zones."""

from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from cellday import places
from cellday.common.geometry import cell_id
from cellday.errors import InputError
from cellday.frame.area import area_cells
from cellday.frame.locations import locate_columns
from cellday.frame.shapes import query, read_shapes, shape_at
from cellday.study.schema import AreaOptions, Units


def list_units(units: Units, area: AreaOptions | None) -> pa.Table:
    """The rows of `grid_cells`. Only zones from a file can do without an area."""
    if units.zones is None:
        assert area is not None
        cells = pa.table({"gid": area_cells(area, units.cell_degrees)})
        return query("cells", [round(180 / units.cell_degrees)], cells=cells)
    zones = _zones(units.zones)
    if area is not None:
        zones = zones.filter(_is_in_area(units, zones, area))
    if not len(zones):
        raise InputError("No zone lies in the study's area. Check `zones` and `area`.")
    return zones.select(["gid", "name", "latitude", "longitude", "wkt"])


def _zones(source: str) -> pa.Table:
    if source != "admin1":
        return read_shapes(Path(source))
    zones = places.admin1_units().sort_by("admin1_id")
    zones = zones.append_column("gid", pa.array(np.arange(1, len(zones) + 1)))
    return zones.append_column("wkt", pa.nulls(len(zones), pa.string()))


def zone_ids(units: Units, located: pa.Table) -> pa.Array | pa.ChunkedArray:
    """The zone of each located row; null where the study counts in cells."""
    if units.zones is None:
        return pa.nulls(len(located), pa.int64())
    zones = _zones(units.zones)
    if units.zones == "admin1":
        return zones["gid"].take(pc.index_in(located["admin1_id"], zones["admin1_id"]))
    latitude, longitude = (
        located[axis].to_numpy() for axis in ("latitude", "longitude")
    )
    return shape_at(zones, latitude, longitude)


def _is_in_area(units: Units, zones: pa.Table, area: AreaOptions) -> pa.Array:
    """A zone belongs to the area that holds its central point."""
    latitude, longitude = (zones[axis].to_numpy() for axis in ("latitude", "longitude"))
    if area.countries is None:
        is_placed = ~np.isnan(latitude)
        cells = cell_id(np.nan_to_num(latitude), np.nan_to_num(longitude))
        return pa.array(is_placed & np.isin(cells, area_cells(area)))
    if units.zones != "admin1":
        points = pd.DataFrame({"latitude": latitude, "longitude": longitude})
        zones = locate_columns(points, places.PlaceOptions(), None)
    return pa.array(pd.Series(zones["country"].to_pylist()).isin(area.countries))
