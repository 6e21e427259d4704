"""Point layers: GeoJSON features and GeoPackage tables, as records."""

import math
import sqlite3
import struct
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

import pyarrow as pa

from cellday.errors import InputError
from cellday.reading.containers.grid import Grid
from cellday.reading.containers.sources import Source
from cellday.reading.containers.workbook import Sheet, choose_sheets

# A layer's points come under these names, which no attribute is likely to have.
X, Y = "geometry_x", "geometry_y"
_NOT_A_POINT = "not a point"
_LAYERS = """
    select table_name, column_name, organization, organization_coordsys_id, definition
    from gpkg_geometry_columns join gpkg_spatial_ref_sys using (srs_id)
"""


def feature_record(feature: dict[str, Any]) -> dict[str, Any]:
    """A GeoJSON feature's properties, its id and its point."""
    record = {"id": feature["id"]} if "id" in feature else {}
    if isinstance(properties := feature.get("properties"), dict):
        record |= properties
    geometry = feature.get("geometry")
    point = (
        geometry.get("coordinates", _NOT_A_POINT)
        if isinstance(geometry, dict)
        else None
    )
    match point:
        case None | []:
            return record
        case [int() | float() | str() as x, y, *_] | [[int() | float() as x, y, *_]]:
            return record | {X: x, Y: y}
    return record | {X: _NOT_A_POINT, Y: _NOT_A_POINT}


def reproject(name: str, records: list[Any], system: str) -> None:
    """Move the records' points from a coordinate system to longitude and latitude."""
    if system.upper().endswith((":4326", "CRS84")):
        return
    import duckdb

    from cellday.common import database

    located = [
        record
        for record in records
        if isinstance(record, dict)
        and all(isinstance(record.get(axis), int | float) for axis in (X, Y))
    ]
    axes = {
        axis: pa.array([float(each[axis]) for each in located], pa.float64())
        for axis in (X, Y)
    }
    sql = f"""
        select st_x(point), st_y(point) from (
            select st_transform(st_point({X}, {Y}), ?, 'EPSG:4326', true) as point
            from points
        )
    """
    with database.connect() as connection:
        database.load_spatial(connection)
        connection.register("points", pa.table(axes))
        try:
            moved = connection.execute(sql, [system]).fetchall()
        except duckdb.Error:
            raise InputError(
                f"{name} is in the unknown coordinate system {system[:60]!r}. Export "
                "it in WGS 84 (EPSG:4326)."
            ) from None
    for record, (x, y) in zip(located, moved, strict=True):
        # Rounded to 0.1 mm, so that a point on a cell border comes back onto it.
        record[X], record[Y] = round(x, 9), round(y, 9)


class Layer(Sheet):
    """A GeoPackage table, whose rows are numbered from 1."""

    def __init__(
        self, name: str, layer: str, names: list[str], cells: list[list[Any]]
    ) -> None:
        super().__init__(name, "gpkg", layer, cells)
        self.names = names
        self.description = f"layer '{layer}' of a GeoPackage"


def open_layers(source: Source, sheet: str | None) -> list[Grid]:
    """The layer named, or else every one. Values are taken as they are stored."""
    source.check_fits_memory(source.packed_size)
    with tempfile.TemporaryDirectory() as folder:
        path = source.path or Path(folder, "layers.gpkg")
        if source.path is None:
            path.write_bytes(source.whole())
        # Without `immutable`, SQLite leaves files beside the user's. With it, edits
        # that a GIS program still holds in such a file would be missed.
        is_open = Path(f"{path}-wal").exists()
        address = f"{path.resolve().as_uri()}?{'mode=ro' if is_open else 'immutable=1'}"
        try:
            with closing(sqlite3.connect(address, uri=True)) as file:
                layers = {row[0]: row for row in file.execute(_LAYERS)}
                chosen = choose_sheets(source.name, list(layers), sheet)
                return [_layer(source.name, file, *layers[each]) for each in chosen]
        except (sqlite3.Error, struct.error, IndexError) as error:
            raise InputError(
                f"{source.name} is not a sound GeoPackage: {error}. Export it again."
            ) from None


def _layer(
    name: str,
    file: sqlite3.Connection,
    table: str,
    geometry: str,
    authority: str,
    code: int,
    definition: str,
) -> Layer:
    rows = file.execute('select * from "{}"'.format(table.replace('"', '""')))
    names = [column[0] for column in rows.description]
    records = [dict(zip(names, row, strict=True)) for row in rows]
    for record in records:
        record[X], record[Y] = _point(record.pop(geometry))
    if definition != "undefined":
        reproject(
            name, records, f"EPSG:{code}" if authority.upper() == "EPSG" else definition
        )
    names = [*(each for each in names if each != geometry), X, Y]
    return Layer(name, table, names, [list(record.values()) for record in records])


def _point(blob: bytes | None) -> tuple[float | str | None, float | str | None]:
    """The x and y of a GeoPackage geometry: a header, an envelope, then WKB."""
    if not blob or blob[3] & 0b10000:
        return None, None
    start = 8 + (0, 32, 48, 48, 64)[blob[3] >> 1 & 0b111]
    order = "<" if blob[start] else ">"
    shape, count = struct.unpack_from(f"{order}II", blob, start + 1)
    if (shape % 1000, count) == (4, 1):  # A multipoint of one point.
        start, shape = start + 9, 1
    if shape % 1000 != 1:
        return _NOT_A_POINT, _NOT_A_POINT
    x, y = struct.unpack_from(f"{order}dd", blob, start + 5)
    return (None, None) if math.isnan(x) else (x, y)
