"""Map layers: GeoPackages and shapefiles through GDAL, and KML."""

import os
import re
import sqlite3
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pyarrow as pa
from duckdb import DuckDBPyConnection

from cellday.common import database
from cellday.errors import InputError
from cellday.reading import engine
from cellday.reading.containers.encodings import from_latin1
from cellday.reading.containers.grid import Grid
from cellday.reading.containers.sources import Source
from cellday.reading.containers.typed import connect, in_memory, readable_as
from cellday.reading.containers.workbook import choose_sheets

_KML_TEXTS = {
    "{*}name": "name",
    "{*}description": "description",
    "{*}address": "address",
    "{*}TimeStamp/{*}when": "start_time",
    "{*}TimeSpan/{*}begin": "start_time",
    "{*}TimeSpan/{*}end": "end",
}


def open_geopackage(source: Source, sheet: str | None) -> list[Grid]:
    """The layer named, or else every one."""
    source.check_fits_memory(source.file.stat().st_size)
    # Without `immutable`, SQLite leaves files beside the user's. With it, edits that
    # a GIS program still holds in such a file would be missed.
    mode = "mode=ro" if Path(f"{source.file}-wal").exists() else "immutable=1"
    address = f"{source.file.resolve().as_uri()}?{mode}"
    with (
        tempfile.TemporaryDirectory() as folder,
        readable_as(source.name, "a GeoPackage", sqlite3.Error),
    ):
        path = Path(folder, "layers.gpkg")
        with (
            closing(sqlite3.connect(address, uri=True)) as original,
            closing(sqlite3.connect(path)) as copy,
        ):
            original.backup(copy)
            copy.executescript(engine.sql("containers/dates_as_text.sql"))
            listed = copy.execute("select table_name from gpkg_geometry_columns")
            layers = [layer for (layer,) in listed]
        if not layers:
            raise InputError(f"{source.name} is a GeoPackage with no layer of points.")
        return [
            in_memory(source.name, "gpkg", "a GeoPackage", _read(path, "GPKG", at), at)
            for at in choose_sheets(source.name, layers, sheet)
        ]


def open_shapefile(source: Source, encoding: str | None) -> Grid:
    """A .shp file, with the files of the same name that hold the rest."""
    parts = {suffix: source.beside(suffix) for suffix in (".shx", ".dbf", ".prj")}
    if lacking := [suffix for suffix in (".shx", ".dbf") if not parts[suffix]]:
        raise InputError(
            f"{source.name} is a shapefile that lacks its {' and '.join(lacking)} "
            "file. Keep all its files together, in one folder or one zip."
        )
    with (
        tempfile.TemporaryDirectory() as folder,
        readable_as(source.name, "a shapefile"),
    ):
        for suffix, part in (parts | {".shp": source}).items():
            if part:
                Path(folder, f"layer{suffix}").write_bytes(part.whole())
        table = _read(Path(folder, "layer.shp"), "ESRI Shapefile", "layer")
    if not encoding and (page := source.beside(".cpg")):
        encoding = _code_page(page.start.decode("latin-1"))
    table = from_latin1(source.name, table.drop_columns("OGC_FID"), encoding)
    return in_memory(source.name, "shp", "a shapefile", table)


def open_kml(source: Source) -> Grid:
    """Every placemark. DuckDB's GDAL would leave out their times and their data."""
    with readable_as(source.name, "KML", ElementTree.ParseError, ValueError):
        document = ElementTree.fromstring(source.whole().lstrip())
    records = [_placemark(each) for each in document.iterfind(".//{*}Placemark")]
    if not records and document.find(".//{*}NetworkLink") is not None:
        raise InputError(
            f"{source.name} only links to a map elsewhere, which is not fetched. "
            "Export the placemarks themselves."
        )
    names = dict.fromkeys(key for record in records for key in record)
    columns = {
        name: pa.array([record.get(name) for record in records], pa.string())
        for name in names or ("start_time", "geometry")
    }
    return in_memory(source.name, "kml", "KML", pa.table(columns))


def _placemark(element: ElementTree.Element) -> dict[str, str | None]:
    record = {
        name: text for at, name in _KML_TEXTS.items() if (text := element.findtext(at))
    }
    own = {
        each.get("name", ""): each.text for each in element.iterfind(".//{*}SimpleData")
    }
    for each in element.iterfind(".//{*}Data"):
        own[each.get("name", "")] = each.findtext("{*}value")
    shapes = element.findall(".//{*}Point/{*}coordinates") or element.findall(
        ".//{*}coordinates"
    )
    # Of a line or an area, this leaves too many numbers to be read as a point.
    numbers = " ".join(each.text or "" for each in shapes).replace(",", " ").split()
    shape = "POINT" if len(numbers) <= 3 else "SHAPE"
    return (
        record
        | own
        | {"geometry": f"{shape} ({' '.join(numbers)})" if numbers else None}
    )


def _read(path: Path, driver: str, layer: str) -> pa.Table:
    with _spatial(os.getpid()).cursor() as connection:
        return connection.execute(
            engine.sql("containers/layer.sql"),
            {"path": str(path), "driver": driver, "layer": layer},
        ).to_arrow_table()


@cache
def _spatial(process_id: int) -> DuckDBPyConnection:
    connection = connect()
    database.load_spatial(connection)
    return connection


def _code_page(text: str) -> str | None:
    """The encoding that a .cpg file names: `UTF-8`, `1251`, `ANSI 1251`, `88592`."""
    name = re.sub(r"^8859-?", "iso8859-", text.strip().lower())
    name = re.sub(r"^(?:ansi |oem )?(?=\d+$)", "cp", name)
    try:
        b"a".decode(name, "replace")
    except (LookupError, ValueError):
        return None
    return name
