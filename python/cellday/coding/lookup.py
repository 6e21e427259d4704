"""Names and points to places, and the places that documents give as their own."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.coding.place_names import Candidate, place_names
from cellday.common.precision import PRECISIONS
from cellday.places import PlaceOptions, locate
from cellday.reading.values import coordinates

NAME_FIELDS = ("city", "admin2", "admin1", "country", "place")
PLACE_SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("city", "admin1", "country", "precision")),
        ("latitude", pa.float64()),
        ("longitude", pa.float64()),
        ("place_key", pa.string()),
    ]
)
_LOCATION_SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in (*NAME_FIELDS, "precision")),
        ("latitude", pa.float64()),
        ("longitude", pa.float64()),
    ]
)
# Twitter's box round a venue or a quarter, whose name no gazetteer has.
_VENUE_DEGREES = 0.03
_TOWN_DEGREES = 0.5
_MOST_REMEMBERED = 100_000
_OWN_PREFIXES = {"geotag": "", "original": "original_"}

Location = dict[str, Any]
"""Any of the name fields, or `latitude` and `longitude`."""
Located = dict[str, Any]
"""A row of `PLACE_SCHEMA`. One from the lookup has its `admin1_id` too."""


_Key = tuple[tuple[str, Any], ...]
# Each call of the lookup has a large fixed cost, and batches name the same places.
_remembered: dict[_Key, Located | None] = {}


def look_up(locations: Iterable[Location]) -> list[Located | None]:
    """The place of each location, from one call for all the new ones."""
    keys = [
        tuple(item for item in one.items() if item[1] is not None) for one in locations
    ]
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.clear()
    if new := [key for key in dict.fromkeys(keys) if key and key not in _remembered]:
        _remembered.update(zip(new, _located(list(map(dict, new))), strict=True))
    return [_remembered[key] if key else None for key in keys]


def _located(locations: list[Location]) -> list[Located | None]:
    found = locate(pa.Table.from_pylist(locations, _LOCATION_SCHEMA), PlaceOptions())
    town = pc.binary_join_element_wise(
        found["city"], found["admin1"], found["country"], ", "
    )
    point = pc.binary_join_element_wise(
        *(found[axis].cast(pa.string()) for axis in ("latitude", "longitude")), ", "
    )
    table = found.select([*PLACE_SCHEMA.names[:-1], "admin1_id"]).append_column(
        "place_key", pc.coalesce(found["resolved_name"], town, point)
    )
    return [None if row["latitude"] is None else row for row in table.to_pylist()]


def located(places: Iterable[Candidate]) -> dict[Candidate, Located | None]:
    """Where each is. Most towns bring their point, which spares them the lookup."""
    distinct = dict.fromkeys(places)
    others = [one for one in distinct if not one.point]
    found = dict(zip(others, look_up(map(_location_of, others)), strict=True))
    return {one: _town(one) if one.point else found[one] for one in distinct}


def _town(place: Candidate) -> Located:
    assert place.point
    names = place.main_name, place.admin1, place.country
    values = *names, "city", *place.point, ", ".join(filter(None, names))
    return dict(zip(PLACE_SCHEMA.names, values, strict=True))


def _location_of(place: Candidate) -> Location:
    field = {"town": "city", "admin2": "admin2"}.get(place.kind)
    units = {"admin1": place.admin1, "country": place.country}
    return units | ({field: place.main_name} if field else {})


def candidate_of(place: Located) -> Candidate:
    admin1 = place["admin1"]
    if "admin1_id" in place:  # The lookup leaves `admin1` as it was typed.
        admin1 = place_names().admin1_names.get(place["admin1_id"])
    if coarseness(place):
        return Candidate(
            "", "admin1" if admin1 else "country", admin1, place["country"], 0
        )
    point = place["latitude"], place["longitude"]
    return Candidate(place["city"] or "", "town", admin1, place["country"], 0, point)


def coarseness(place: Located) -> int:
    """0 for a town or a point, and more for each larger kind of unit."""
    return max(PRECISIONS.index(place["precision"]) - PRECISIONS.index("city"), 0)


def own_places(documents: pa.Table) -> dict[str, list[Located | None]]:
    """The finest place of each document's columns or `geotag`, and its `original`."""
    cells, locations = [], []
    for source, prefix in _OWN_PREFIXES.items():
        for rows, columns in _geotags(documents, prefix):
            cells += [(source, row) for row in rows.tolist()]
            locations += pa.table(columns).take(rows).to_pylist()
    best: dict[str, list[Located | None]] = {
        source: [None] * len(documents) for source in _OWN_PREFIXES
    }
    for (source, row), place in zip(cells, look_up(locations), strict=True):
        held = best[source][row]
        if place and (not held or coarseness(place) < coarseness(held)):
            best[source][row] = place
    return best


def lone_names(documents: pa.Table) -> pa.Array:
    """Each document's `city` or `place`, where no other column says which is meant."""
    others = ("admin1", "country", "latitude", "south")
    rest = pc.coalesce(*(documents[name] for name in others))
    city, place = documents["city"], documents["place"]
    is_lone = pc.and_(rest.is_null(), pc.equal(city, place).fill_null(True))
    return pc.if_else(is_lone, pc.coalesce(city, place), None).combine_chunks()


def _geotags(documents: pa.Table, prefix: str) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Rows and columns of: a point, a venue's box, the names, a town's box, units."""

    def degrees(name: str, limit: int) -> Any:
        cells = documents[prefix + name].combine_chunks()
        values, _ = coordinates(cells, ("",), "NS" if limit == 90 else "EW")
        return np.where(np.abs(values) <= limit, values, np.nan)

    def points(latitude: Any, longitude: Any, is_fit: Any) -> Any:
        is_point = np.isfinite(latitude + longitude) & (
            (latitude != 0) | (longitude != 0)
        )
        columns = {"latitude": latitude, "longitude": longitude}
        return np.flatnonzero(is_point & is_fit), columns

    yield points(degrees("latitude", 90), degrees("longitude", 180), True)
    south, north = degrees("south", 90), degrees("north", 90)
    west, east = degrees("west", 180), degrees("east", 180)
    middle = ((south + north) / 2).round(6), ((west + east) / 2).round(6)
    size = np.maximum(np.abs(north - south), np.abs(east - west))
    yield points(*middle, size <= _VENUE_DEGREES)
    names = {
        name: documents[prefix + name]
        for name in NAME_FIELDS
        if prefix + name in documents.column_names
    }
    yield np.flatnonzero(pc.coalesce(*names.values()).is_valid()), names
    yield points(*middle, size <= _TOWN_DEGREES)
    # The state of an unknown village still settles homonyms.
    units = {name: names[name] for name in ("admin1", "country") if name in names}
    yield np.flatnonzero(pc.coalesce(*units.values()).is_valid()), units
