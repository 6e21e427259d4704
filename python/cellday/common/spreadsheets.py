"""Text that stays text when a spreadsheet opens it."""

import pyarrow as pa
import pyarrow.compute as pc

_FORMULA = r"(\s*[=+\-@]|[\t\r])"


def as_text(cells: pa.Array | pa.ChunkedArray) -> pa.Array | pa.ChunkedArray:
    """An apostrophe before each cell that a spreadsheet would run as a formula."""
    # Most columns have no such cell, which their few first letters show quickly.
    firsts = pc.utf8_slice_codeunits(cells, 0, 1).unique()
    if not pc.match_substring_regex(firsts, rf"\s|{_FORMULA}").true_count:
        return cells
    return pc.replace_substring_regex(cells, f"^{_FORMULA}", r"'\1")


def without_apostrophes(cells: pa.Array) -> pa.Array:
    """Undo `as_text`, so that a file of ours reads back as it was."""
    if not pc.starts_with(cells, "'").true_count:
        return cells
    return pc.replace_substring_regex(cells, rf"^'{_FORMULA}", r"\1")
