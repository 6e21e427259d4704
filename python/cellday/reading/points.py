"""Whole points in one column: WKT, WKB, GeoJSON, or two numbers."""

import re
from collections.abc import Iterable

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

from cellday.errors import InputError
from cellday.reading import engine
from cellday.reading.spelling import angle
from cellday.reading.table import fold_name

_NUMBER = r"[+-]?\d*\.?\d+(?:[eE][+-]?\d+)?"
_WKB = r"^(?:\\x|0x)?(0[01][0-9A-Fa-f]{40,})$"
_X, _Y = rf"(?P<x>{_NUMBER})", rf"(?P<y>{_NUMBER})"
_KEYED_X = rf"""["'](?:x|lo?ng?\w*)["']: *["']?{_X}"""
_KEYED_Y = rf"""["'](?:y|lat\w*)["']: *["']?{_Y}"""
_NORTH, _EAST = r"(?P<y>[\d.][^NSEW]*[NS])", r"(?P<x>[\d.][^NSEW]*[EW])"
# RE2 and Python's `re` both read these patterns.
_MARKED_UP = (
    rf"(?i)^(?:srid=\d+;)?(?:multi)?point *z?m? *\(+ *{_X} +{_Y}[^,]*$",
    rf"""coordinates["']: *[\[(] *{_X} *, *{_Y}""",
    rf"(?i)^{{.*{_KEYED_Y}.*{_KEYED_X}",
    rf"(?i)^{{.*{_KEYED_X}.*{_KEYED_Y}",
)
_LETTERED = (rf"^{_NORTH}[,;/ ]*{_EAST}$", rf"^{_EAST}[,;/ ]*{_NORTH}$")
# Two bare numbers, with decimal commas or points, and perhaps a height.
_PAIRS = tuple(
    rf"^(?:c?\(|\[)? *(?P<y>{number})°? *{between} *(?P<x>{number})°? *"
    rf"(?:, *{_NUMBER} *)?[)\]]?$"
    for number, between in ((r"[+-]?\d+,\d+", "(?:[;/| ]|, )"), (_NUMBER, "[,;/| ]"))
)


def is_point(text: str, decimals: int) -> bool:
    """Whether a text is a point. Bare numbers need that many decimals to pass."""
    if len(text) > 300:
        return False
    if any(re.search(pattern, text) for pattern in (*_MARKED_UP, _WKB)):
        return not text.isdigit() or text.startswith("0101")
    pair = next(
        filter(None, (re.search(at, text) for at in (*_LETTERED, *_PAIRS))), None
    )
    return bool(pair) and all(
        re.search(rf"\d(°|[.,]\d{{{decimals}}}|[\d.]* ?[NSEW])", part)
        and abs(angle(part.strip("NSEW "), "NS")) <= 360
        for part in (pair.groups() if pair else ())
    )


def is_longitude_first(header: str, cells: Iterable[str]) -> bool:
    """For two bare numbers: as the header says, or their size, or else as is usual."""
    if stated := re.search(r"(lat.*lo?n)|(lo?n.*lat|^xy$)", fold_name(header)):
        return stated[2] is not None
    pairs = [found for cell in cells if (found := re.search(_PAIRS[1], cell))]
    first, second = (sum(abs(float(at[axis])) > 90 for at in pairs) for axis in "yx")
    if first != second:
        return first > second
    # GeoJSON and R's sf write longitude first; people and maps, latitude.
    return any(each.string.startswith(("[", "c(")) for each in pairs)


def split(text: pa.Array, longitude_first: bool) -> tuple[pa.Array, pa.Array]:
    """The text of each cell's latitude and longitude. What is no point stays whole."""
    if pc.match_substring_regex(text, _WKB).true_count:
        wkb = pc.extract_regex(text, _WKB.replace("(0", "(?P<wkb>0"))
        batch = pa.table({"wkb": pc.struct_field(wkb, "wkb")})
        wkt = engine.query(
            "select try(st_astext(st_geomfromwkb(unhex(wkb)))) from batch", batch
        )
        text = pc.coalesce(wkt[0].combine_chunks(), text)
    is_empty = pc.match_substring_regex(text, r"(?i)^(\w+ (z )?empty|\[\]|\{\})$")
    rest = pc.if_else(is_empty, None, text)
    north = east = pa.nulls(len(text), pa.string())
    for pattern in (*_MARKED_UP, *_LETTERED, *_PAIRS):
        if rest.null_count == len(rest):
            break
        found = pc.extract_regex(rest, pattern)
        y, x = ("x", "y") if longitude_first and pattern in _PAIRS else ("y", "x")
        north = pc.coalesce(north, pc.struct_field(found, y))
        east = pc.coalesce(east, pc.struct_field(found, x))
        rest = pc.if_else(found.is_valid(), None, rest)
    return pc.coalesce(north, rest), pc.if_else(rest.is_valid(), "not a point", east)


def in_degrees(name: str, system: str, axes: pa.Table) -> pa.Table:
    """Move the columns `north` and `east` from a coordinate system to WGS 84."""
    if re.search(r'(?i)(:4326|CRS84)$|"code": ?(4326|"CRS84")\}\}$', system):
        return axes
    try:
        return engine.query(engine.sql("reproject.sql"), axes, {"system": system}, True)
    except duckdb.Error:
        raise InputError(
            f"{name} is in the unknown coordinate system {system[:60]!r}. Export it "
            "in WGS 84 (EPSG:4326)."
        ) from None
