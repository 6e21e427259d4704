"""A GeoNames dump that the user adds, such as UA.zip."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from cellday.errors import InputError
from cellday.places.records import TOWN, Place

# The index is built in memory, so this admits a country's dump but not the world's.
MAX_BYTES = 1_000_000_000
_ADVICE = "Give one country's GeoNames dump, such as UA.zip or the UA.txt inside it."


def read_dump(path: Path) -> dict[int, Place]:
    """The dump's populated places by GeoNames id."""
    towns = {}
    for number, line in enumerate(_lines(path), 1):
        try:
            if line.strip():
                towns.update(_town(line.split("\t")))
        except (ValueError, IndexError):
            raise InputError(
                f"{path}, row {number}: this is not a GeoNames record. {_ADVICE}"
            ) from None
    if not towns:
        raise InputError(f"{path} holds no populated place. {_ADVICE}")
    return towns


def _town(fields: list[str]) -> dict[int, Place]:
    key, name, plain, aliases, north, east, group, feature, country, *_ = fields
    admin1 = f"{country}.{fields[10]}"
    latitude, longitude = float(north), float(east)
    if not (abs(latitude) <= 90 and abs(longitude) <= 180):
        raise ValueError(fields)
    # PPLH is a place that no longer exists.
    if group != "P" or feature == "PPLH":
        return {}
    town = Place(
        TOWN,
        name,
        country,
        admin1,
        f"{admin1}.{fields[11]}",
        latitude,
        longitude,
        int(fields[14] or 0),
        [plain, *aliases.split(",")],
    )
    return {int(key): town}


def _lines(path: Path) -> Iterator[str]:
    try:
        with ExitStack() as stack:
            if zipfile.is_zipfile(path):
                archive = stack.enter_context(zipfile.ZipFile(path))
                members = [
                    member
                    for member in archive.infolist()
                    if member.filename.lower().endswith(".txt")
                    and not member.filename.lower().endswith("readme.txt")
                    and not member.filename.startswith("__MACOSX")
                ]
                size = sum(member.file_size for member in members)
                streams = map(archive.open, members)
            else:
                size = path.stat().st_size
                streams = map(io.BytesIO, map(Path.read_bytes, [path]))
            if size > MAX_BYTES:
                raise InputError(f"{path} holds over {MAX_BYTES:,} bytes. {_ADVICE}")
            for stream in streams:
                yield from stack.enter_context(io.TextIOWrapper(stream, "utf-8-sig"))
    except (OSError, UnicodeError, zipfile.BadZipFile) as error:
        raise InputError(f"{path} cannot be read: {error}. {_ADVICE}") from None
