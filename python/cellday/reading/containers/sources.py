"""The streams of bytes in a file: itself, or what its archive holds."""

import codecs
import gzip
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, cast

import pyarrow as pa

from cellday.errors import InputError
from cellday.reading import limits

BLOCK_BYTES = 4 * limits.MEGABYTE
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_DATA_SUFFIXES = {
    *(".csv", ".tsv", ".tab", ".json", ".jsonl", ".ndjson", ".geojson", ".gpkg"),
    *(".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".parquet", ".gz", ".zip"),
}
_NOTES = re.compile(r"(?<![a-z])(readme|codebook|datapackage)(?![a-z])")
_DATED_ROW = re.compile(rb"^(?=.*\d\d).*[^ ][\t,;|][^ ]")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, gzip.BadGzipFile)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Publishers' files mix UTF-8 with Windows-1252, often far from the start."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("cellday_windows", _as_windows_1252)


@dataclass
class Source:
    """Bytes that can be read from the start any number of times."""

    name: str
    opener: Callable[[], IO[bytes]]
    packed_size: int
    path: Path | None = None
    """Set when the bytes are a file of their own."""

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

    def check_fits_memory(self, size: int) -> None:
        """Refuse to hold `size` bytes of this file at once."""
        advice = "Save it as CSV, JSON Lines or unzipped Parquet, which are streamed."
        limits.check_size(self.name, size, limits.WHOLE_FILE_BYTES, advice)

    def text_start(self, encoding: str | None) -> bytes:
        """The first piece of the text."""
        return next(self._decoded([self.start], encoding))

    def text_blocks(self, encoding: str | None) -> Iterator[bytes]:
        """The text in pieces, as UTF-8 without a byte-order mark."""
        return self._decoded(self.blocks(), encoding)

    def _decoded(
        self, blocks: Iterable[bytes], encoding: str | None
    ) -> Iterator[bytes]:
        encoding = encoding or json.detect_encoding(self.start[:4])
        is_utf8 = encoding.startswith("utf-8")
        errors = "cellday_windows" if is_utf8 else "replace"
        decoder = codecs.getincrementaldecoder("utf-8" if is_utf8 else encoding)(errors)
        for block in blocks:
            if not is_utf8 or decoder.getstate()[0] or not _is_utf8(block):
                block = decoder.decode(block).encode()
            yield block.removeprefix(codecs.BOM_UTF8)
        yield decoder.decode(b"", final=True).encode()


def _is_utf8(block: bytes) -> bool:
    """Several times faster than decoding the block and encoding it again."""
    offsets = pa.array([0, len(block)], pa.int32()).buffers()[1]
    try:
        pa.StringArray.from_buffers(1, offsets, pa.py_buffer(block)).validate(full=True)
    except pa.ArrowInvalid:
        return False
    return True


def open_sources(path: Path) -> Iterator[Source]:
    """The file itself, or each data file in its archive."""
    with _explained(str(path)):
        size = path.stat().st_size
    limits.check_size(str(path), size, limits.FILE_BYTES, "Split it into several.")
    return _unpack(Source(str(path), lambda: path.open("rb"), size, path), depth=0)


def _unpack(source: Source, depth: int) -> Iterator[Source]:
    if depth > 3:
        raise InputError(f"{source.name} holds archives in archives. Unpack it first.")
    if source.start.startswith(b"\x1f\x8b"):

        def opener() -> IO[bytes]:
            return cast(IO[bytes], gzip.open(source.path or io.BytesIO(source.whole())))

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
    if _WORKBOOK_PARTS.intersection(archive.namelist()):
        source.check_fits_memory(unpacked)
        yield source
        return
    with _explained(source.name):
        members = _data_members(archive)
    if not members:
        raise InputError(
            f"{source.name} holds no table that can be read. Give a CSV, workbook, "
            "JSON, Parquet or GeoPackage file, zipped or not."
        )
    for member in members:
        name = source.name + (f"/{member.filename}" if len(members) > 1 else "")
        inner = Source(name, partial(archive.open, member), member.compress_size)
        yield from _unpack(inner, depth + 1)


def _data_members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """Leave out what travels beside data: notes, and files that systems hide."""
    members = []
    for entry in archive.infolist():
        path = PurePosixPath(entry.filename.lower())
        is_hidden = path.name.startswith((".", "~$")) or "__macosx" in path.parts
        if entry.is_dir() or is_hidden or _NOTES.search(path.name):
            continue
        if path.suffix in _DATA_SUFFIXES or len(archive.infolist()) == 1:
            members.append(entry)
        elif path.suffix in ("", ".txt", ".dat"):
            with archive.open(entry) as stream:
                lines = stream.read(65_536).splitlines()[:50]
            # Unlike prose, rows have numbers and separators with no space after.
            dated = sum(
                bool(_DATED_ROW.search(line.replace(b"\0", b""))) for line in lines
            )
            if dated and 2 * dated >= len(lines):
                members.append(entry)
    return members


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
        raise InputError(f"{name}: {error.strerror}. Check the path.") from None
