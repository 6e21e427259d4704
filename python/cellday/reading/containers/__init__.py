"""Files as grids of cells, whatever holds them. The content decides, not the name."""

import json
import re
from collections.abc import Container, Iterator
from pathlib import Path

from cellday.reading.containers import layers, typed
from cellday.reading.containers.delimited import Delimited
from cellday.reading.containers.grid import Grid
from cellday.reading.containers.json_files import is_json, open_json
from cellday.reading.containers.sources import Source, not_a_table, open_sources
from cellday.reading.containers.workbook import open_sheets
from cellday.reading.options import ReadOptions

# Stata's older files begin with their version, their byte order and the number 1.
_STATA = re.compile(rb"<stata_dta>|[f-s][\x01\x02]\x01[\x00\x01]")
_R = re.compile(rb"RD[XAB][23]\n|X\n\0\0\0[\x02\x03]|A\n[23]\n\d{6}\n")
_KML = re.compile(rb"\s*(<[?!][^>]*>\s*)*<(\w+:)?kml\b")
_NOT_A_TABLE = re.compile(
    rb"%PDF|\{\\rtf|\s*<(!doctype|html|\?xml)|[^\0]{0,999}\0[^\0]*\0", re.IGNORECASE
)


def open_grids(
    path: Path, options: ReadOptions, known_names: Container[str]
) -> Iterator[list[Grid]]:
    """For the file, or each file in its archive, the sheets that it offers."""
    for source in open_sources(path):
        yield _open_binary(source, options) or _open_text(source, options, known_names)


def _open_binary(source: Source, options: ReadOptions) -> list[Grid] | None:
    start, encoding = source.start, options.encoding
    sheet = options.table or options.sheet
    if start.startswith(b"PAR1"):
        return [typed.Parquet(source)]
    if start.startswith(b"ARROW1"):
        return [typed.open_feather(source)]
    if start[8:12] == b"DUCK" and b"\0" in start[12:20]:
        return [typed.open_database(source, sheet)]
    if start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return open_sheets(source, sheet)
    if start.startswith(b"SQLite format 3\0") and re.search(b"GPKG|gpkg_", start):
        return layers.open_geopackage(source, sheet)
    if start.startswith(b"\0\0\x27\x0a"):
        return [layers.open_shapefile(source, encoding)]
    if _STATA.match(start) or _R.match(start):
        # Imported here because pandas takes long to load.
        from cellday.reading.containers.statistics import open_r, open_stata

        if _R.match(start):
            return open_r(source, sheet, encoding)
        return [open_stata(source, encoding)]
    return None


def _open_text(
    source: Source, options: ReadOptions, known_names: Container[str]
) -> list[Grid]:
    start = source.text_start(options.encoding or json.detect_encoding(source.start))
    if is_json(start):
        return open_json(source, options.encoding, options.sheet)
    if _KML.match(start[:10_000]):
        return [layers.open_kml(source)]
    if _NOT_A_TABLE.match(start[:1000]):
        raise not_a_table(source)
    return [Delimited(source, options.encoding, options.delimiter, known_names)]
