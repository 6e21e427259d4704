"""Polygons from users' vector files, and what they overlap."""

import json
from importlib import resources
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa

from cellday.common import database
from cellday.common.geometry import Floats, Integers
from cellday.errors import InputError


def query(name: str, parameters: object = None, **tables: pa.Table) -> pa.Table:
    """Run one of this package's spatial queries on the given tables."""
    text = resources.files(__package__).joinpath(f"{name}.sql").read_text("utf-8")
    with database.connect() as connection:
        database.load_spatial(connection)
        for table_name, table in tables.items():
            connection.register(table_name, table)
        return connection.execute(text, parameters).to_arrow_table()


def read_shapes(path: Path) -> pa.Table:
    """A file's polygons in degrees: gid, name, wkb and an inner point."""
    source = f"/vsizip/{path}" if path.suffix.lower() == ".zip" else str(path)
    try:
        with database.connect() as connection:
            database.load_spatial(connection)
            features = connection.execute("from st_read(?)", [source]).to_arrow_table()
        wkb, crs = _geometries(features)
        shapes = query(
            "shapes",
            [crs],
            features=pa.table(
                {
                    "gid": np.arange(1, len(features) + 1),
                    "name": _names(features),
                    "wkb": wkb,
                }
            ),
        )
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
    return shapes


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


def cells_over(shapes: pa.Table, degrees: float) -> Integers:
    """The cells whose interior overlaps any shape."""
    rows = round(180 / degrees)
    return query("cells_over", [rows], shapes=shapes)["gid"].to_numpy()


def shape_at(shapes: pa.Table, latitude: Floats, longitude: Floats) -> pa.ChunkedArray:
    """The gid of the shape at each point; on a shared border, of the first."""
    points = pa.table(
        {
            "position": np.arange(len(latitude)),
            "latitude": pa.array(latitude, from_pandas=True),
            "longitude": pa.array(longitude, from_pandas=True),
        }
    )
    return query("shape_at", shapes=shapes, points=points)["gid"]
