"""The ways to read a written place: where its own name ends and those around it begin.

Nothing here knows the gazetteer. The models decide which reading finds a place.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pyarrow as pa
from anyascii import anyascii

from cellday.places.countries import country_code
from cellday.places.spelling import NAME_FIELDS, tidy

_LONGEST_NAME = 200
_MOST_PARTS = 6
_COUNTRIES_OF_THE_UK = ("england", "scotland", "wales", "northern ireland")
_PART_OF = re.compile(r"(?i)(?:(?:north|south|east|west)(?:ern)?[ -]?)+|central")
_POSTCODE = re.compile(r"(^|\s)\d{5}(-\d{4})?$")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_JOINS = re.compile(r"\s*(?:[/+&;–-]|\band\b)\s*")
_INITIAL = re.compile(r"(?i)[nsew] \w")
_NEAR = re.compile(
    r"(?i)(?:^|\s)(?:near|outside(?: of)?|close to"
    r"|(?:north|south|(?:north|south)?-?[ew][ae]st) of"
    r"|(?:the )?(?:vicinity|outskirts|suburbs?) of)\s+(.+)"
    r"|^(.+)\s(?:vicinity|outskirts|suburbs?|environs)$"
)
_STREET = re.compile(
    r"(?i)\S\s+(?:street|str?|avenue|ave|road|rd|boulevard|blvd|square|highway|lane)\.?$"
    r"|^(?:rue|calle|avenida|rua|vul|ul|вул\w*|ул\w*)\b\.?\s*\S|^\d+\s+\w"
    r"|^(?:(?:city|town) )?(?:cent(?:er|re)|downtown|outskirts|suburbs)$"
)


class Surroundings(NamedTuple):
    """The names around a place's own. Free text fills the parts from its end."""

    country: str | None = None
    admin1: str | None = None
    admin2: str | None = None
    last_part: str | None = None
    middle_part: str | None = None
    first_part: str | None = None
    aside: str | None = None
    near: str | None = None


Reading = tuple[str, str | None, Surroundings]
"""Its kind, the place's own name, and those around it, of which a unit's own is one."""


def split_names(names: pa.Table) -> pa.Table:
    """The rows of `int_readings` for those of `int_names`."""
    scopes: dict[Surroundings, int] = {}
    # Columns, since a tuple for each row would keep the garbage collector busy.
    keys, numbers, kinds, own_names, scope_keys = [], [], [], [], []
    names = names.sort_by("name_key").select(["name_key", "is_looked_up", *NAME_FIELDS])
    for key, is_looked_up, *written in zip(*names.to_pydict().values(), strict=True):
        for number, (kind, name, around) in enumerate(readings(*written)):
            keys.append(key)
            numbers.append(number)
            kinds.append(kind)
            own_names.append(name)
            scope_keys.append(scopes.setdefault(around, len(scopes)))
            if not is_looked_up:
                break
    if not keys:
        return pa.table({})
    table = pa.table(
        [keys, numbers, kinds, own_names, scope_keys],
        ["name_key", "reading", "kind", "name", "scope_key"],
    )
    for field, column in zip(
        Surroundings._fields, zip(*scopes, strict=True), strict=True
    ):
        texts = pa.array(column, pa.string()).take(table["scope_key"])
        table = table.append_column(field, texts)
    return table


@lru_cache(maxsize=2**16)
def _columns(
    admin2: str | None, admin1: str | None, country: str | None
) -> Surroundings:
    # R's mark for a missing value is also Namibia's code.
    country = "NA" if country == "NA" else tidy(country)
    if country.lower() in _COUNTRIES_OF_THE_UK and not tidy(admin1):
        admin1 = country
    return Surroundings(
        country_code(country) or country[:_LONGEST_NAME] or None,
        tidy(admin1)[:_LONGEST_NAME] or None,
        tidy(admin2)[:_LONGEST_NAME] or None,
    )


def _parts(city: str, place: str) -> list[str]:
    """A row's names outside its unit columns, from the finest to the coarsest."""
    parts = city.split(",") if city else []
    if place:
        # Next to a town's column, free text repeats the town or names a venue.
        parts += [_POSTCODE.sub("", part) for part in place.split(",")[bool(city) :]]
        # ISO's names, such as "Korea, Republic of", hold a comma.
        if place.endswith((" of", " of the")):
            parts[-2:] = [",".join(parts[-2:])]
    # A place column can hold a stray paragraph; only its ends may be names.
    del parts[1 : 1 - _MOST_PARTS]
    return [name[:_LONGEST_NAME] for part in parts if (name := part.strip())]


def _around(columns: Surroundings, parts: list[str]) -> Surroundings:
    if not parts:
        return columns
    units, near = [], None
    for part in reversed(parts):
        if found := _NEAR.match(part):
            near = found[1] or found[2]
        elif not _STREET.search(part):
            units.append(part)
    return Surroundings(*columns[:3], *units[:3])._replace(near=near)


def readings(
    city: str | None,
    admin2: str | None,
    admin1: str | None,
    country: str | None,
    place: str | None,
) -> Iterator[Reading]:
    """The plainest reading, and then ever less likely ones."""
    columns = _columns(admin2, admin1, country)
    city = tidy(city)
    if city.isascii() and city.isalpha() and not place:
        # Most names are one plain word, which has no other reading.
        yield "as_written", city[:_LONGEST_NAME], columns
        return
    parts = _parts(city, tidy(place))
    if not parts:
        yield "unit", columns.admin2 or columns.admin1 or columns.country, columns
        return
    name, *rest = parts
    around = _around(columns, rest)
    yield "as_written", name, around
    if not (city or _STREET.search(name) or _NEAR.match(name)):
        own = _BRACKETS.split(name)[:2]
        own = [name] if len(own) == 1 or country_code(name) else own
        own = [each.strip() for each in own]
        scope = _around(columns, [*own, *rest])
        # With more parts than a scope holds, the next name would pass for this one.
        if own[0] in scope:
            yield "unit", own[0], scope
    elif city and " " in name:
        # A town's column may hold "Butte County".
        scope = _around(columns, parts) if rest else columns._replace(admin2=name)
        yield "unit_as_town", name, scope
    yield from _respelled(name, around)
    # "Portland Oregon" lacks its comma.
    words = [] if around.admin1 or around.middle_part else name.split()
    for cut in range(max(len(words) - 3, 1), len(words)):
        scope = _around(columns, [" ".join(words[cut:]), *rest])
        town = " ".join(words[:cut])
        # "West Texas" is a part of the state, and not the town of West.
        if scope != around and not _PART_OF.fullmatch(town):
            yield "no_comma", town, scope
    if rest and _STREET.search(name) and not _STREET.search(rest[0]):
        yield "after_street", rest[0], _around(columns, rest[1:])
    # "City Hall, Salem, OR" starts with a venue. Salem stays among the names around,
    # because it may be a county, which must then be near the town of its name.
    for start in range(len(rest) - (not any(columns))):
        yield "after_venue", rest[start], _around(columns, rest[start:])


def _respelled(name: str, around: Surroundings) -> Iterator[Reading]:
    if not name.isascii():
        # Pasting between spreadsheets garbles single cells of a sound file.
        mended = name.encode("cp1252", "ignore").decode("utf-8", "replace")
        if "\ufffd" not in mended and not mended.isascii():
            yield "respelled", mended, around
        if max(name) >= "\u0370":
            yield "respelled", anyascii(name)[:_LONGEST_NAME], around
    if _INITIAL.match(name):
        # N Guigmi has lost an apostrophe, and is not North Guigmi.
        yield "respelled", name[0] + name[2:], around
    if found := _BRACKETS.search(name):
        name = " ".join(_BRACKETS.sub(" ", name).split())
        if not _STREET.search(found[1]):
            near = _NEAR.match(found[1])
            field = "near" if near else "aside"
            around = around._replace(
                **{field: near[1] or near[2] if near else found[1]}
            )
        yield "brackets", name, around
    if " " in name and (found := _NEAR.search(name)):
        own, other = name[: found.start()], found[1] or found[2]
        yield (
            ("near", own, around._replace(near=other))
            if own
            else ("near", other, around)
        )
    sides = _JOINS.split(name)
    if len(sides) > 1 and sides[0] and sides[1]:
        yield "joined", sides[0], around._replace(near=sides[1])
    # A stroke also stands between two names of one place, of which one may be unknown.
    first, stroke, second = (side.strip() for side in name.partition("/"))
    if first and stroke and second:
        yield "either", first, around._replace(near=second)
        yield "either", second, around._replace(near=first)
