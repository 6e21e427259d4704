"""Columns of text as names and coordinates."""

from collections.abc import Callable
from functools import cache
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from cellday.common.geometry import Floats
from cellday.reading.containers.grid import as_text
from cellday.reading.spelling import angle

NO_TEXT = pa.scalar(None, pa.string())
_PLAIN_NUMBER = r"^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$"


def per_distinct(
    cells: pa.Array, convert: Callable[[Any], Any], kind: pa.DataType
) -> pa.Array:
    """Apply a Python function once to each distinct value. Nulls stay null."""
    coded = cells.dictionary_encode()
    converted = [convert(value) for value in coded.dictionary.to_pylist()]
    return pa.array(converted, kind).take(coded.indices)


def without_marks(text: pa.Array, marks: tuple[str, ...]) -> pa.Array:
    """Trimmed text with null for each missing-value mark."""
    is_mark = pc.is_in(text, options=_lookup(marks))
    return pc.if_else(is_mark, NO_TEXT, text) if is_mark.true_count else text


@cache
def _lookup(marks: tuple[str, ...]) -> pc.SetLookupOptions:
    return pc.SetLookupOptions(pa.array(marks, pa.string()))


def coordinates(
    cells: pa.Array, marks: tuple[str, ...], sides: str
) -> tuple[Floats, Any]:
    """Degrees, with NaN where there are none, and which cells are not blank."""
    try:
        degrees = cells.cast(pa.float64(), safe=False)
        is_marked = any(mark.lstrip("-").isdigit() for mark in marks)
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError):
        is_marked = True
    if is_marked:
        text = without_marks(
            as_text(cells), tuple(m for m in marks if m.lower() != "nan")
        )
        try:
            degrees = text.cast(pa.float64())
        except pa.ArrowInvalid:
            text = pc.replace_substring(text, ",", ".")
            is_plain = pc.match_substring_regex(text, _PLAIN_NUMBER)
            odd = pc.if_else(is_plain, NO_TEXT, text)
            degrees = pc.coalesce(
                pc.if_else(is_plain, text, NO_TEXT).cast(pa.float64()),
                per_distinct(odd, lambda each: angle(each, sides), pa.float64()),
            )
    is_given = degrees.is_valid().to_numpy(zero_copy_only=False)
    return degrees.to_numpy(zero_copy_only=False), is_given
