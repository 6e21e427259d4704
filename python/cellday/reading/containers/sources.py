"""The streams of bytes in a file: itself, or what its archive holds."""

import bz2
import gzip
import io
import lzma
import re
import tempfile
import weakref
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from cellday.errors import InputError
from cellday.reading import limits
from cellday.reading.containers.encodings import as_utf8

BLOCK_BYTES = 4 * limits.MEGABYTE
_COMPRESSIONS: dict[bytes, Any] = {
    rb"\x1f\x8b": gzip,
    rb"BZh\d1AY&SY": bz2,
    rb"\xfd7zXZ\0": lzma,
}
# What marks a zip as an Office or OpenDocument file.
_DOCUMENT_PART = re.compile(
    r"(?i)/?(\[content_types\]\.xml|xl[/\\]workbook\.(xml|bin)|content\.xml)"
)
_DATA_SUFFIXES = {
    *(".csv", ".tsv", ".tab", ".json", ".jsonl", ".ndjson", ".geojson", ".gpkg"),
    *(".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".parquet", ".gz", ".zip"),
}
# Beside a table, these are its copy for another program, or a map to draw it on.
_SECOND_CHOICES = (
    *(".dta", ".rds", ".rda", ".rdata", ".feather", ".arrow", ".duckdb"),
    *(".shp", ".kml", ".kmz", ".bz2", ".xz"),
)
_READABLE = (
    "Give a CSV, workbook, JSON, Parquet, Arrow, DuckDB, Stata, R, GeoPackage, "
    "shapefile or KML file, plain or in a zip or gzip archive."
)
_NOTES = re.compile(r"(?<![a-z])(readme|codebook|datapackage)(?![a-z])")
_DATED_ROW = re.compile(rb"^(?=.*\d\d).*[^ ][\t,;|][^ ]")
_DAMAGE = (
    *(zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, lzma.LZMAError),
    *(EOFError, RuntimeError),
)


@dataclass
class Source:
    """Bytes that can be read from the start any number of times."""

    name: str
    opener: Callable[[], IO[bytes]]
    packed_size: int
    path: Path | None = None
    """Set when the bytes are a file of their own."""
    beside: Callable[[str], "Source | None"] = lambda suffix: None
    """Finds the file of the same name that has another suffix."""

    def __post_init__(self) -> None:
        with _explained(self.name), self.opener() as stream:
            self.start = stream.read(BLOCK_BYTES)

    def blocks(self) -> Iterator[bytes]:
        """The bytes in pieces. A small file is unpacked only once."""
        if len(self.start) < BLOCK_BYTES:
            yield self.start
            return
        size = 0
        with _explained(self.name), self.opener() as stream:
            while block := stream.read(BLOCK_BYTES):
                size += len(block)
                limits.check_expansion(self.name, self.packed_size, size)
                yield block

    def whole(self) -> bytes:
        """All the bytes, for containers that cannot be streamed."""
        gathered = io.BytesIO()
        for block in self.blocks():
            gathered.write(block)
            self.check_fits_memory(max(gathered.tell(), self.packed_size))
        return gathered.getvalue()

    @cached_property
    def file(self) -> Path:
        """The bytes as a file, for libraries that need one."""
        if self.path:
            return self.path
        with tempfile.NamedTemporaryFile(prefix="cellday_", delete=False) as copy:
            weakref.finalize(self, Path(copy.name).unlink, missing_ok=True)
            copy.writelines(self.blocks())
        return Path(copy.name)

    def check_fits_memory(self, size: int) -> None:
        """Refuse to hold `size` bytes of this file at once."""
        advice = "Save it as CSV, JSON Lines or Parquet, which are streamed."
        limits.check_size(self.name, size, limits.WHOLE_FILE_BYTES, advice)

    def text_start(self, encoding: str | None) -> bytes:
        """The first piece of the text."""
        return next(as_utf8(self.name, [self.start], self.start, encoding))

    def text_blocks(self, encoding: str | None) -> Iterator[bytes]:
        """The text in pieces, as UTF-8 without a byte-order mark."""
        return as_utf8(self.name, self.blocks(), self.start, encoding)


def open_sources(path: Path) -> Iterator[Source]:
    """The file itself, or each data file in its archive."""
    return _unpack(_on_disk(path), depth=0)


def not_a_table(source: Source) -> InputError:
    """The refusal of a file of another kind, which it names."""
    import puremagic

    try:
        kind = puremagic.magic_string(source.start, source.name)[0].name
    except (puremagic.PureError, IndexError):
        kind = f"a binary {Path(source.name).suffix} file".replace("  ", " ")
    return InputError(
        f"{source.name} is not a table that can be read ({kind}). {_READABLE}"
    )


def _on_disk(path: Path) -> Source:
    def beside(suffix: str) -> Source | None:
        others = map(path.with_suffix, (suffix, suffix.upper()))
        return next(map(_on_disk, filter(Path.is_file, others)), None)

    with _explained(str(path)):
        size = path.stat().st_size
    limits.check_size(str(path), size, limits.FILE_BYTES, "Split it into several.")
    return Source(str(path), lambda: path.open("rb"), size, path, beside)


def _unpack(source: Source, depth: int) -> Iterator[Source]:
    if depth > 3:
        raise InputError(f"{source.name} holds archives in archives. Unpack it first.")
    modules = [at for mark, at in _COMPRESSIONS.items() if re.match(mark, source.start)]
    if modules:

        def opener() -> IO[bytes]:
            return modules[0].open(source.path or io.BytesIO(source.whole()))

        yield from _unpack(Source(source.name, opener, source.packed_size), depth + 1)
    elif source.start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        yield from _unzip(source, depth)
    else:
        yield source


def _unzip(source: Source, depth: int) -> Iterator[Source]:
    is_small = len(source.start) < BLOCK_BYTES
    packed = source.path if source.path and not is_small else io.BytesIO(source.whole())
    with _explained(source.name):
        archive = zipfile.ZipFile(packed)
    entries = archive.infolist()
    unpacked = sum(entry.file_size for entry in entries)
    limits.check_expansion(source.name, source.packed_size, unpacked)
    if len(entries) > limits.ARCHIVE_MEMBERS:
        raise InputError(
            f"{source.name} holds over {limits.ARCHIVE_MEMBERS:,} files, which is the "
            "limit. Split it into several archives."
        )
    if any(map(_DOCUMENT_PART.fullmatch, archive.namelist())):
        source.check_fits_memory(unpacked)
        yield source
        return
    with _explained(source.name):
        members = _data_members(archive)
    if not members:
        held = ", ".join(archive.namelist()[:5]) or "nothing"
        raise InputError(f"{source.name} holds no table, but {held}. {_READABLE}")
    by_name = {entry.filename.lower(): entry for entry in entries}

    def opened(member: zipfile.ZipInfo) -> Source:
        def beside(suffix: str) -> Source | None:
            other = by_name.get(member.filename.lower().rpartition(".")[0] + suffix)
            return opened(other) if other else None

        name = source.name + (f"/{member.filename}" if len(members) > 1 else "")
        opener = partial(archive.open, member)
        return Source(name, opener, member.compress_size, beside=beside)

    for member in members:
        yield from _unpack(opened(member), depth + 1)


def _data_members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Leave out what travels beside data: notes, and files that systems hide."""
    members: list[zipfile.ZipInfo] = []
    others: dict[str, list[zipfile.ZipInfo]] = {at: [] for at in _SECOND_CHOICES}
    for entry in archive.infolist():
        path = PurePosixPath(entry.filename.lower())
        is_hidden = path.name.startswith((".", "~$")) or "__macosx" in path.parts
        if entry.is_dir() or is_hidden or _NOTES.search(path.name):
            continue
        if path.suffix in _DATA_SUFFIXES or len(archive.infolist()) == 1:
            members.append(entry)
        elif path.suffix in others:
            others[path.suffix].append(entry)
        elif path.suffix in ("", ".txt", ".dat"):
            with archive.open(entry) as stream:
                lines = stream.read(65_536).splitlines()[:50]
            # Unlike prose, rows have numbers and separators with no space after.
            dated = sum(
                bool(_DATED_ROW.search(line.replace(b"\0", b""))) for line in lines
            )
            if dated and 2 * dated >= len(lines):
                members.append(entry)
    return members or next(filter(None, others.values()), [])


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise InputError(
            f"{name} cannot be unpacked: {error}. Download it again, or unpack it "
            "yourself."
        ) from None
    except OSError as error:
        raise InputError(
            f"{name}: {error.strerror or error}. Check the path."
        ) from None
