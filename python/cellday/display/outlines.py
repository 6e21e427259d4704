"""Borders and zones as rings, simplified until they are light enough to draw."""

import pyarrow as pa
import pyarrow.compute as pc

from cellday import places
from cellday.common import database
from cellday.display.queries import DISPLAY_SQL, Record
from cellday.display.view import Box, View
from cellday.results import Results

MOST_VERTICES = 20_000
# With more countries, their provinces would only clutter the map.
MOST_DIVIDED_COUNTRIES = 12

Rings = list[Record]
"""Each has its shape's `key` and the lists `x` and `y`."""


def gold_countries(results: Results) -> list[str]:
    return DISPLAY_SQL.table(results, "gold_countries")["country"].to_pylist()


def borders(results: Results, view: View, own: list[str]) -> dict[str, Rings]:
    """Countries around the area, and the first-level units of those in `own`."""
    outlines = places.borders()
    outlines = outlines.append_column("key", outlines["country"])
    divided = pa.array(own if len(own) <= MOST_DIVIDED_COUNTRIES else [], pa.string())
    is_country = pc.field("level") == "country"
    chosen = {
        "country": is_country,
        "admin1": ~is_country & pc.field("country").isin(divided),
    }
    around = view.area.padded(view.focus.span / 2)
    # No country is drawn twice.
    spare = max(around.east - around.west - 359.9, 0) / 2
    around = around._replace(west=around.west + spare, east=around.east - spare)
    if spare and view.cut == -180:
        around = around._replace(west=-180, east=180)
    return {
        level: _rings(results, outlines.filter(is_chosen), around, view.focus)
        for level, is_chosen in chosen.items()
    }


def unit_shapes(results: Results, study: Record) -> pa.Table:
    """Each cell's or zone's outline as `wkb`, with its gid as `key`, if it has one."""
    database.load_spatial(results.connection)
    if study["zones"] == "admin1":
        units = places.admin1_units()
    else:
        texts, numbers = pa.nulls(0, pa.string()), pa.nulls(0, pa.float64())
        units = pa.table(
            {"admin1_id": texts, "name": texts}
            | {"latitude": numbers, "longitude": numbers}
        )
    borders = places.borders()
    return DISPLAY_SQL.table(results, "zone_shapes", units=units, borders=borders)


def zones(results: Results, study: Record, view: View) -> Rings:
    """The zones' outlines, keyed by gid. A few first-level units have none."""
    globe = Box(view.cut, -90, view.cut + 360, 90)
    shapes = unit_shapes(results, study)
    return _rings(results, shapes, globe, view.focus, 3 * MOST_VERTICES)


def _rings(
    results: Results,
    shapes: pa.Table,
    around: Box,
    focus: Box,
    most: int = MOST_VERTICES,
) -> Rings:
    database.load_spatial(results.connection)
    tolerance = focus.span / 2000
    while True:
        parameters = around._asdict() | {"tolerance": tolerance}
        rings = DISPLAY_SQL.table(results, "rings", shapes=shapes, **parameters)
        vertex_count = len(pc.list_flatten(rings["x"]))
        if vertex_count <= most:
            return rings.to_pylist()
        tolerance *= 1.3 * (vertex_count / most) ** 1.3
