"""Columns of text as names, numbers and coordinates."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.geometry import Floats
from cellday.reading.containers.grid import as_text

# Case matters: Nan is a province of Thailand, and Na a town.
MISSING_MARKS = (
    *("", "-", "--", "–", "—", ".", "?", "NA", "N/A", "n/a", "#N/A", "<NA>", "\\N"),
    *("NULL", "null", "None", "NaN", "nan", "NaT"),
)
NO_TEXT = pa.scalar(None, pa.string())
_PLAIN_NUMBER = r"^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$"
_ANGLE = re.compile(
    r"(?P<before>[NSEW]?)\s*(?P<sign>[+-]?)\s*(?P<degrees>\d+(?:\.\d+)?)\s*"
    r"(?:[°º]\s*(?:(?P<minutes>[0-5]?\d(?:\.\d+)?)\s*['′’]\s*"
    r"(?:(?P<seconds>[0-5]?\d(?:\.\d+)?)\s*(?:[\"″”]|'')\s*)?)?)?(?P<after>[NSEW]?)"
)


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


def whole(text: str) -> str:
    """A code or id without the `.0` that a column of floats gives it."""
    return (
        text[:-2] if text.endswith(".0") and text[:-2].lstrip("-").isdigit() else text
    )


def coordinates(
    cells: pa.Array, marks: tuple[str, ...], sides: str
) -> tuple[Floats, Any]:
    """Degrees, with NaN where there are none, and which cells are not blank.

    `sides` holds the letters of the positive and the negative hemisphere.
    """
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
                per_distinct(odd, lambda each: _angle(each, sides), pa.float64()),
            )
    is_given = degrees.is_valid().to_numpy(zero_copy_only=False)
    return degrees.to_numpy(zero_copy_only=False), is_given


def _angle(text: str, sides: str) -> float:
    """Degrees from the likes of `40.7° N` and `40°42'46"N`."""
    parts = _ANGLE.fullmatch(re.sub("[−–]", "-", text.upper().lstrip("'")))
    if not parts:
        return np.nan
    side = parts["before"] + parts["after"]
    if side not in ("", *sides) or (side == sides[0] and parts["sign"] == "-"):
        return np.nan
    size = sum(
        float(parts[unit] or 0) / 60**power
        for power, unit in enumerate(("degrees", "minutes", "seconds"))
    )
    return -size if parts["sign"] == "-" or side == sides[1] else size


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark that most of the cells show, if any shows one."""
    shown = re.findall(
        r"(?m)^-?(?:\d+(?=[.,](?:\d\d?|\d{4,})$)|0|\d{4,})([.,])\d+$", "\n".join(cells)
    )
    return max(".,", key=shown.count) if shown else None


@lru_cache(maxsize=100_000)
def number_readings(text: str) -> dict[str, float]:
    """The numbers that a text can mean, by decimal mark."""
    text = re.sub(r"^'|(?<=\d)[\s'’](?=\d{3})", "", text).replace("−", "-")
    if text.lower() in ("true", "false"):
        return dict.fromkeys(".,", float(text.lower() == "true"))
    found = {}
    for mark, group in (".,", ",."):
        digits = (
            rf"(\d*|[1-9]\d{{0,2}}([{group}]\d{{3}})+)([{mark}]\d*)?([eE][+-]?\d+)?"
        )
        if re.fullmatch(rf"[+-]?(?=[.,]?\d){digits}", text):
            found[mark] = float(text.replace(group, "").replace(mark, "."))
    return found
