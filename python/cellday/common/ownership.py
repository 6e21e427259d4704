"""Whether a file is one that cellday wrote. No other is ever replaced or removed."""

import hashlib
import mmap
from pathlib import Path

_REPORT_MARKS = (
    b'<meta name="generator" content="cellday">',
    # The first release's reports have only this.
    " · cellday</title>".encode(),
)
_LIST_CHECKSUMS = ".integrated.sha256"


def is_own_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(4096)
    return any(mark in head for mark in _REPORT_MARKS)


def is_own_database(path: Path) -> bool:
    """By its bytes, since another program may hold the file and bar DuckDB from it."""
    if not path.is_file() or not path.stat().st_size:
        return False
    with (
        path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content,
    ):
        return content[8:12] == b"DUCK" and content.rfind(b"cellday_version") >= 0


def is_own_list(path: Path) -> bool:
    """By checksums beside it: a CSV has no room for a mark, and users add to ours."""
    checksums = path.with_name(_LIST_CHECKSUMS)
    if not path.is_file() or not checksums.is_file():
        return False
    return _checksum(path) in checksums.read_text("utf-8").split()


def note_own_list(path: Path, folder: Path) -> None:
    """Before the list moves to the folder. Until it has, the last one is still ours."""
    with (folder / _LIST_CHECKSUMS).open("a", encoding="utf-8") as checksums:
        print(_checksum(path), file=checksums)


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
