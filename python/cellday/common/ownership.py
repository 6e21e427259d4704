"""Whether a file is one that cellday wrote. No other is ever replaced or removed."""

import mmap
from pathlib import Path

_REPORT_MARKS = (
    b'<meta name="generator" content="cellday">',
    # The first release's reports have only this.
    " · cellday</title>".encode(),
)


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
