"""Single values as people type them: blanks, codes, numbers and angles."""

import math
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Case matters: Nan is a province of Thailand.
MISSING_MARKS = (
    *("", "-", "--", "–", "—", ".", "?", "NA", "N/A", "n/a", "#N/A", "<NA>", "\\N"),
    *("NULL", "null", "None", "NaN", "nan", "NaT"),
)
_ANGLE = re.compile(
    r"(?P<before>[NSEW]?)\s*(?P<sign>[+-]?)\s*(?P<degrees>\d+(?:\.\d+)?)\s*"
    r"(?:°\s*(?:(?P<minutes>[0-5]?\d(?:\.\d+)?)\s*['′’]\s*"
    r"(?:(?P<seconds>[0-5]?\d(?:\.\d+)?)\s*(?:[\"”]|''|′′)\s*)?)?)?(?P<after>[NSEW]?)"
)


def tidy(text: str) -> str:
    """Text with plain characters and single spaces, and `14.0` as `14`."""
    text = " ".join(unicodedata.normalize("NFKC", text).split())
    return re.sub(r"^(-?\d+)\.0+$", r"\1", text)


def fold_type(text: str) -> str:
    """A type without differences of case and spacing."""
    spaced = " ".join(tidy(text).casefold().replace("_", " ").rstrip(".;,").split())
    return spaced.replace(" /", "/").replace("/ ", "/")


def angle(text: str, sides: str) -> float:
    """Degrees from the likes of `40.7° N` and `40°42'46"N`, or else NaN.

    `sides` holds the letters of the positive and the negative hemisphere.
    """
    parts = _ANGLE.fullmatch(_signed(text.replace("º", "°")).upper().replace(",", "."))
    if not parts:
        return math.nan
    side = parts["before"] + parts["after"]
    if side not in ("", *sides) or (side == sides[0] and parts["sign"] == "-"):
        return math.nan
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
    text = re.sub(r"(?<=\d)[\s'’](?=\d{3})", "", _signed(text))
    if text.lower() in ("true", "false"):
        return dict.fromkeys(".,", float(text.lower() == "true"))
    found = {}
    for mark, group in ((".", ","), (",", ".")):
        digits = rf"(\d*|[1-9]\d{{0,2}}([{group}]\d{{3}})+)([{mark}]\d*)?"
        if re.fullmatch(rf"[+-]?(?=[.,]?\d){digits}([eE][+-]?\d+)?", text):
            found[mark] = float(text.replace(group, "").replace(mark, "."))
    return found


def _signed(text: str) -> str:
    """A number with a plain minus in front, where spreadsheets write `(5)` or `5-`."""
    text = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text).lstrip("'"))
    return re.sub(r"^(?:\(([\d.,]+)\)|([\d.,]+)-)$", r"-\1\2", text)
