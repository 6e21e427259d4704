"""Sizes past which a file is refused. All lie well above real use."""

from cellday.errors import InputError

MEGABYTE = 2**20
GIGABYTE = 2**30

FILE_BYTES = 200 * GIGABYTE
# Workbooks and JSON documents cannot be streamed, and take several times their size.
WHOLE_FILE_BYTES = 2 * GIGABYTE
SHEET_CELLS = 200_000_000
ROW_BYTES = 16 * MEGABYTE
COLUMN_COUNT = 20_000
ARCHIVE_MEMBERS = 100_000
# Event tables deflate 5 to 30 times, and one row repeated about 400 times.
EXPANSION = 500
EXPANSION_FREE_BYTES = 100 * MEGABYTE


def check_size(name: str, size: int, limit: int, advice: str) -> None:
    """Refuse `size` bytes when they are more than `limit`."""
    if size > limit:
        raise InputError(
            f"{name} is larger than the limit of {limit / GIGABYTE:g} GB. {advice}"
        )


def check_expansion(name: str, packed: int, unpacked: int) -> None:
    """Refuse an archive that unpacks to far more than any table would."""
    check_size(name, unpacked, FILE_BYTES, "Split it into several files.")
    if unpacked > max(EXPANSION_FREE_BYTES, EXPANSION * packed):
        raise InputError(
            f"{name} unpacks to over {EXPANSION} times its size, which is the limit. "
            "If you trust it, unpack it yourself and give the files inside."
        )


def row_too_long(name: str, row: int) -> InputError:
    """The refusal of a row or field past the limit."""
    return InputError(
        f"{name}, row {row}: the row is longer than the limit of "
        f"{ROW_BYTES // MEGABYTE} MB. Shorten its longest field, or close its quote."
    )
