"""What a table's first rows show about its columns, where the headers fall short."""

import difflib
import re
from collections.abc import Callable, Iterable

from cellday.errors import InputError
from cellday.reading import points
from cellday.reading.dates import is_date
from cellday.reading.declarations import PLAIN, load_format
from cellday.reading.spelling import angle, number_readings
from cellday.reading.table import Table, fold_name

_WORLD_REGION = re.compile(
    r"(?i)\b(africa|americas?|(eur)?asia|europe|oceania|australasia|antarctica|caribbean|"
    r"caucasus|middle east|mena|emea|apac|latam)\b"
)
_CODE = re.compile(r"-?\d+(\.0)?")
_POINT_HEADER = re.compile(
    r"(the|geo|event|gps)?(geom(etry)?|wkt|coord(inate)?s?|point|lat\w*lo?ng?\w*)"
)
_PLACE_HEADER = re.compile("loc|pos|place|where|gps|lat|coord")
# In brackets a header gives a unit or a datum. West or south there changes the sign.
_UNIT = re.compile(r"(?i)[(\[](?![^)\]]*\b(w|s|west|south)\b)[^)\]]*[)\]]")
_AXES = (
    (r"(.*?)lat(?:itud[eo]?)?(.*)", r"{}(?:lon|lng|long|longitud[eo]?){}"),
    (r"(point|geo|gps|coord(?:inate)?s?|)y(coord(?:inate)?|wgs84|)", "{}x{}"),
)


def mostly(table: Table, index: int, holds: Callable[[str], object]) -> bool:
    """Whether most of a column's first values pass a test."""
    cells = table.first_values(index)
    return 2 * sum(bool(holds(cell)) for cell in cells) > len(cells)


def holds_codes(table: Table, index: int) -> bool:
    """Whether a column holds numbers where words were expected."""
    return mostly(table, index, _CODE.fullmatch)


def holds_world_regions(table: Table, index: int) -> bool:
    """Whether a column headed `region` holds the likes of Western Africa."""
    is_region = "region" in table.names[index].lower()
    return is_region and mostly(table, index, _WORLD_REGION.search)


def holds_points(table: Table, index: int) -> bool:
    """Whether a column holds whole points. Under other headers, pairs may be sizes."""
    header = fold_name(table.names[index])
    is_likely = _POINT_HEADER.fullmatch(header) or _PLACE_HEADER.search(header)
    return mostly(table, index, lambda at: points.is_point(at, 1 if is_likely else 3))


def point_column(table: Table) -> int | None:
    """The column of whole points. Its header decides while its cells are blank."""
    columns = range(len(table.names))
    named = [
        at for at in columns if _POINT_HEADER.fullmatch(fold_name(table.names[at]))
    ]
    found = [at for at in columns if holds_points(table, at)]
    blank = [at for at in named if not table.first_values(at)]
    if len(found) > 1 and not set(named).intersection(found):
        raise _several(table, [f"latitude: {table.names[at]}" for at in found])
    return next(iter([at for at in named if at in found] or found or blank), None)


def without_unit(table: Table, name: str) -> list[int]:
    """The one column that has a header but for its unit, as `Latitude (deg)` has."""
    bare = (fold_name(_UNIT.sub("", each)) for each in table.names)
    found = [index for index, each in enumerate(bare) if each == name]
    return found if len(found) == 1 else []


def axis_columns(table: Table) -> tuple[int, int] | None:
    """Two columns of degrees whose headers differ by the axis, as `geo_lat` does."""
    names = [fold_name(_UNIT.sub("", name)) for name in table.names]
    pairs = [
        (north, east)
        for latitude, longitude in _AXES
        for north, name in enumerate(names)
        if (stem := re.fullmatch(latitude, name))
        for east, other in enumerate(names)
        if re.fullmatch(longitude.format(*stem.groups()), other)
        and all(_may_hold_degrees(table, at) for at in (north, east))
    ]
    pairs = [pair for pair in pairs if table.first_values(pair[0])] or pairs
    pairs = [pair for pair in pairs if "event" in names[pair[0]]] or pairs
    if len(pairs) > 1:
        headers = ((table.names[north], table.names[east]) for north, east in pairs)
        raise _several(table, [f"latitude: {y}, longitude: {x}" for y, x in headers])
    return pairs[0] if pairs else None


def likeliest(table: Table, field: str, taken: Iterable[int]) -> int | None:
    """The free column to suggest for `date`, `place`, `latitude` or `longitude`."""
    synonyms = load_format(PLAIN).columns
    wanted = synonyms[field] + (synonyms["city"] if field == "place" else [])
    tests: dict[str, Callable[[str], object]] = {
        "date": is_date,
        "place": re.compile(r"[^\W\d_][^\d/]{1,60}").fullmatch,
        "latitude": lambda cell: _is_fractional(angle(cell, "NS"), 90),
        "longitude": lambda cell: _is_fractional(angle(cell, "EW"), 360),
    }

    def merit(index: int) -> tuple[bool, float, int]:
        cells = table.first_values(index)
        likeness = max(
            difflib.SequenceMatcher(None, fold_name(table.names[index]), each).ratio()
            for each in map(fold_name, wanted)
        )
        # Ids pass for day numbers, and a list has more places than types or sources.
        return (
            not holds_codes(table, index),
            likeness if likeness > 0.7 else 0,
            len(set(cells)) if field == "place" else 0,
        )

    free = sorted(set(range(len(table.names))).difference(taken))
    fitting = [at for at in free if table.names[at] and mostly(table, at, tests[field])]
    return max(fitting, key=merit, default=None)


def _is_fractional(number: float, limit: int) -> bool:
    return abs(number) <= limit and not number.is_integer()


def _several(table: Table, choices: list[str]) -> InputError:
    listed = " or ".join(f"`columns: {{{each}}}`" for each in choices[:4])
    return InputError(
        f"{table.grid.name} has several pairs of coordinates. Say which is the event's "
        f"with {listed}, or use none with `columns: {{latitude: null}}`."
    )


def _may_hold_degrees(table: Table, index: int) -> bool:
    def is_degrees(cell: str) -> bool:
        sizes = [angle(cell, "NS"), angle(cell, "EW"), *number_readings(cell).values()]
        return any(abs(size) <= 360 for size in sizes)

    return not table.first_values(index) or mostly(table, index, is_degrees)
