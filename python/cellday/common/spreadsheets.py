"""Text that stays text when a spreadsheet opens it."""

import pyarrow as pa
import pyarrow.compute as pc


def as_text(cells: pa.Array | pa.ChunkedArray) -> pa.Array | pa.ChunkedArray:
    """An apostrophe before each cell that a spreadsheet would run as a formula."""
    return pc.replace_substring_regex(cells, r"^(\s*[=+\-@]|[\t\r])", r"'\1")
