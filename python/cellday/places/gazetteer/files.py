"""The files under a study's `places.gazetteer`: GeoNames dumps and other tables."""

import contextlib
import hashlib
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import IO, NamedTuple

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.common.geometry import to_xyz
from cellday.errors import InputError
from cellday.places.countries import country_code
from cellday.places.download import dump_path
from cellday.places.gazetteer.statements import run

# GeoNames' dump of the whole world is a little under this.
MAX_BYTES = 2_000_000_000
_RECORD = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*\d+(?:\t[^\t\n]*){3}(?:\t-?[\d.]+){2}\t[A-Z]?\t"
)
# Each table's places are numbered from a multiple of this, above GeoNames' numbers.
_NUMBERS_PER_TABLE = 10**9


class StudyFile(NamedTuple):
    path: Path
    sha256: str


def study_file(entry: str | Path) -> StudyFile:
    """The file that an entry names. A country's code stands for its downloaded dump."""
    path = dump_path(entry) if isinstance(entry, str) else entry
    try:
        status = path.stat()
        return StudyFile(path, _sha256(path, status.st_size, status.st_mtime_ns))
    except OSError as error:
        if isinstance(entry, str):
            raise InputError(
                f"places.gazetteer names {entry}, whose dump is not in the cache. Get "
                f"it with: cellday places download {entry}"
            ) from None
        raise InputError(
            f"{path}: {error.strerror}. Check the path under places.gazetteer."
        ) from None


@lru_cache(maxsize=64)
def _sha256(path: Path, *_: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def add_file(
    connection: duckdb.DuckDBPyConnection, file: StudyFile, position: int, work: Path
) -> None:
    """Add a file's places to the gazetteer that is being built in `work`."""
    about = {"name": file.path.name, "sha256": file.sha256}
    try:
        if texts := _dump_texts(file.path, work):
            run(connection, "dump", paths=list(map(str, texts)), **about)
            return
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise InputError(f"{file.path} is damaged: {error}. Get it again.") from None
    except (duckdb.ConversionException, duckdb.InvalidInputException) as error:
        line = re.search(r"Line: (\d+)", str(error))
        raise InputError(
            f"{file.path}{f', row {line[1]}' if line else ''}: this is not a GeoNames "
            "record. Give the dump as GeoNames publishes it."
        ) from None
    for number, places in enumerate(_listed_places(connection, file.path)):
        rows = connection.from_arrow(places)
        if number:
            rows.insert_into("listed")
        else:
            rows.create("listed")
    run(connection, "table", first_id=(position + 1) * _NUMBERS_PER_TABLE, **about)


def _is_dump(text: IO[bytes]) -> bool:
    with text:
        return _RECORD.match(text.read(2**16)) is not None


def _dump_texts(path: Path, work: Path) -> list[Path]:
    """A dump's text, copied into `work`; nothing for any other table."""
    with contextlib.ExitStack() as stack:
        if zipfile.is_zipfile(path):
            archive = stack.enter_context(zipfile.ZipFile(path))
            parts = [one for one in archive.infolist() if _is_dump(archive.open(one))]
            size = sum(part.file_size for part in parts)
            streams = [archive.open(part) for part in parts]
        elif _is_dump(path.open("rb")):
            size, streams = path.stat().st_size, [stack.enter_context(path.open("rb"))]
        else:
            return []
        if size > MAX_BYTES:
            raise InputError(
                f"{path} holds over {MAX_BYTES:,} bytes. Give the dumps of the "
                "countries that you need."
            )
        copies = [work / f"dump_{number}.txt" for number in range(len(streams))]
        for stream, copy in zip(streams, copies, strict=True):
            with copy.open("wb") as target:
                shutil.copyfileobj(stream, target)
        return copies


def _listed_places(
    connection: duckdb.DuckDBPyConnection, path: Path
) -> Iterator[pa.Table]:
    """A table's named points, each in the country that it names or else lies in."""
    from cellday.places.nearest import search
    from cellday.places.point_tables import read_points

    towns = connection.table("raw_towns").filter("source_file is null")
    towns = towns.select("latitude, longitude, country").to_arrow_table()
    town_points = to_xyz(towns["latitude"], towns["longitude"])
    count = 0
    for rows in read_points(path):
        text = pc.split_pattern(pc.coalesce(rows["city"], rows["place"]), ",")
        rows = rows.append_column("name", pc.list_element(text, 0))
        rows = rows.filter(
            pc.and_(rows["name"].is_valid(), rows["latitude"].is_valid())
        )
        written = rows["country"].combine_chunks().dictionary_encode()
        codes = [country_code(name) for name in written.dictionary.to_pylist()]
        country = pa.array(codes, pa.string()).take(written.indices)
        if country.null_count:
            points = to_xyz(rows["latitude"], rows["longitude"])
            nearest, _ = search(town_points, points, np.inf)
            country = pc.coalesce(country, towns["country"].take(nearest))
        kept = "name", "admin2", "admin1", "latitude", "longitude", "population"
        numbers = np.arange(count, count := count + len(rows))
        yield pa.table(
            {name: rows[name] for name in kept}
            | {"country": country, "number": numbers}
        )
    if not count:
        raise InputError(f"{path} holds no row with a place's name and coordinates.")
