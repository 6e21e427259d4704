"""Polygons from the vector files that a study names for its area and its zones."""

import json
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa

from cellday.errors import InputError
from cellday.study import Study

_QUERY = Path(__file__).with_suffix(".sql")


def shape_rows(study: Study, connection: duckdb.DuckDBPyConnection) -> pa.Table:
    """The rows of `stg_shapes`."""
    zones, box = study.units.zones, study.area and study.area.bbox
    files = {
        "area": study.area and study.area.file,
        "zone": zones not in (None, "admin1") and Path(str(zones)),
    }
    tables = [
        read_shapes(connection, path, role) for role, path in files.items() if path
    ]
    tables += [_box(*box)] if box else []
    return (
        pa.concat_tables(tables, promote_options="default") if tables else pa.table({})
    )


def _box(west: float, south: float, east: float, north: float) -> pa.Table:
    """A box that crosses longitude 180 has two parts."""
    parts = [(west, east)] if west < east else [(west, 180), (-180, east)]
    return pa.Table.from_pylist(
        [
            {
                "role": "area",
                "gid": gid,
                "name": None,
                "wkt": f"POLYGON(({left} {south}, {right} {south}, {right} {north}, "
                f"{left} {north}, {left} {south}))",
            }
            for gid, (left, right) in enumerate(parts, 1)
        ]
    )


def read_shapes(
    connection: duckdb.DuckDBPyConnection, path: Path, role: str
) -> pa.Table:
    """A file's polygons in degrees."""
    source = f"/vsizip/{path}" if path.suffix.lower() == ".zip" else str(path)
    try:
        features = connection.execute("from st_read(?)", [source]).to_arrow_table()
        wkb, crs = _geometries(features)
        gid = np.arange(1, len(features) + 1)
        connection.register(
            "features", pa.table({"gid": gid, "name": _names(features), "wkb": wkb})
        )
        given = {"crs": crs, "purpose": role}
        shapes = connection.execute(_QUERY.read_text("utf-8"), given).to_arrow_table()
    except (duckdb.Error, ValueError) as error:
        raise InputError(
            f"{path} cannot be read as a map of polygons (GeoPackage, GeoJSON or "
            f"shapefile): {str(error).splitlines()[0]}"
        ) from None
    if not len(shapes):
        raise InputError(
            f"{path} has no polygons. Give a file of areas, not of points."
        )
    if not all(shapes["is_on_globe"].to_pylist()):
        raise InputError(
            f"{path} has coordinates that are not degrees, and names no projection. "
            "Keep its .prj file beside it, or save it as EPSG:4326."
        )
    return shapes.drop_columns("is_on_globe")


def _geometries(features: pa.Table) -> tuple[pa.ChunkedArray, str]:
    """The geometry column, and the coordinate system in its GeoArrow metadata."""
    for field in features.schema:
        notes = field.metadata or {}
        if notes.get(b"ARROW:extension:name") == b"geoarrow.wkb":
            crs = json.loads(notes.get(b"ARROW:extension:metadata") or "{}").get("crs")
            text = json.dumps(crs) if isinstance(crs, dict) else crs
            return features[field.name], text or "OGC:CRS84"
    raise ValueError("it has no geometry column")


def _names(features: pa.Table) -> pa.Array | pa.ChunkedArray:
    """The text column that best tells the features apart, preferring a name."""
    texts = [field.name for field in features.schema if field.type == pa.string()]
    if not texts:
        return pa.nulls(len(features), pa.string())

    def fitness(column: str) -> tuple[bool, int]:
        is_name = "name" in column.lower() or column.lower().endswith("_en")
        return is_name, len(features[column].unique())

    return features[max(texts, key=fitness)]
