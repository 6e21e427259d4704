"""Files as grids of cells, whatever holds them. The content decides, not the name."""

import re
from collections.abc import Container, Iterator
from pathlib import Path

from cellday.errors import InputError
from cellday.reading.containers.delimited import Delimited
from cellday.reading.containers.grid import Grid
from cellday.reading.containers.json_files import is_json, open_json
from cellday.reading.containers.points import open_layers
from cellday.reading.containers.sources import Source, open_sources
from cellday.reading.containers.workbook import open_sheets
from cellday.reading.options import ReadOptions

_NOT_A_TABLE = re.compile(
    rb"%PDF|\s*<(!doctype|html|\?xml)|[^\0]{0,999}\0[^\0]*\0", re.IGNORECASE
)


def open_grids(
    path: Path, options: ReadOptions, known_names: Container[str]
) -> Iterator[list[Grid]]:
    """For the file, or each file in its archive, the sheets that it offers."""
    for source in open_sources(path):
        yield _open(source, options, known_names)


def _open(
    source: Source, options: ReadOptions, known_names: Container[str]
) -> list[Grid]:
    if source.start.startswith(b"PAR1"):
        from cellday.reading.containers.parquet import Parquet

        return [Parquet(source)]
    if source.start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return open_sheets(source, options.sheet)
    if source.start.startswith(b"SQLite format 3\0"):
        return open_layers(source, options.sheet)
    start = source.text_start(options.encoding)
    if is_json(start):
        return open_json(source, options.encoding, options.sheet)
    if _NOT_A_TABLE.match(start[:1000]):
        raise InputError(
            f"{source.name} is not a table. Give a CSV, workbook, JSON, Parquet or "
            "GeoPackage file, plain or in a zip or gzip archive."
        )
    return [Delimited(source, options.encoding, options.delimiter, known_names)]
