"""Turning the sources into the index's tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from cellday.places import sources
from cellday.places.countries import DATA
from cellday.places.dumps import read_dump
from cellday.places.nesting import (
    LARGE_TOWN,
    Columns,
    borrow_admin2,
    cities,
    sum_up_units,
)
from cellday.places.records import (
    ADMIN1,
    ADMIN2,
    ALIAS,
    COUNTRY,
    MAIN,
    SAME_PLACE_KM,
    STEM,
    TOWN,
    Place,
    rough_km,
)
from cellday.places.spelling import TOWN_WORDS, fold, sounds, stem


def build_tables(dumps: Sequence[Path]) -> dict[str, pa.Table]:
    """The index. Row 0 of `places` stands for no place."""
    units = sources.read_units()
    for unit in pq.read_table(DATA / "units.parquet").to_pylist():
        own = units[unit["code"]]
        own.latitude, own.longitude = unit["latitude"], unit["longitude"]
        own.aliases = [*own.aliases, *unit["names"]]
    towns = sources.read_towns()
    for dump in dumps:
        towns |= read_dump(dump)
    known = [town for town in towns.values() if town.country in units]
    places = [Place(-1, "", ""), *units.values(), *known]
    places += _unlisted(sources.read_postal_places(units), known)
    rows = {code: row for row, code in enumerate(units, 1)}

    columns = _columns(places, rows)
    borrow_admin2(columns)
    alias_counts = np.array([len(place.aliases) for place in places])
    columns["city"] = cities(columns, alias_counts)
    sum_up_units(columns)
    _place_at_seats(columns)
    columns["sovereign"] = np.zeros(len(places), np.int32)
    for territory, sovereign in sources.read_sovereigns().items():
        columns["sovereign"][rows[territory]] = rows[sovereign]
    columns["label"] = _labels(places)
    columns["sound"] = sounds([place.name for place in places])
    spellings, typos = _spellings(places)
    return {
        "places": pa.table(columns),
        "spellings": spellings,
        "typos": typos,
    }


def _unlisted(postal: Iterator[Place], towns: list[Place]) -> Iterator[Place]:
    """The postal places that GeoNames lacks. Those it has get their postal names."""
    listed = defaultdict(list)
    places = list(postal)
    countries = {place.country for place in places}
    for town in towns:
        if town.country in countries:
            for key in {fold(name) for name in [town.name, *town.aliases]}:
                listed[key, town.country].append(town)
    for place in places:
        key = fold(place.name)
        namesakes = [
            town
            for town in listed.get((key, place.country), ())
            if town.admin1 == place.admin1 or place.country != "US"
        ]
        point = place.latitude, place.longitude
        same = [
            town
            for town in namesakes
            if rough_km(*point, town.latitude, town.longitude) < SAME_PLACE_KM
        ]
        for town in same:
            town.postal_name = town.postal_name or place.postal_name
        # A large ZIP code's middle can lie far from its town.
        if not same and all(fold(town.name) != key for town in namesakes):
            yield place


def _columns(places: list[Place], rows: dict[str, int]) -> Columns:
    columns: Columns = {
        "name": [place.name or None for place in places],
        "code": [place.code or None for place in places],
    }
    for field in ("level", "latitude", "longitude", "population", "is_postal"):
        columns[field] = np.array([getattr(place, field) for place in places])
    columns["is_postal"] = columns["is_postal"].astype(np.int8)
    # Of two like towns in a state, people mean the one that has the post office.
    has_office = np.array([bool(place.postal_name) for place in places])
    columns["has_office"] = has_office.astype(np.int8)
    for field in ("country", "admin1", "admin2"):
        found = [rows.get(getattr(place, field), 0) for place in places]
        columns[field] = np.array(found, np.int32)
    columns["aliases"] = [
        _latin(place) if _is_known(place) else None for place in places
    ]
    return columns


def _is_known(place: Place) -> bool:
    return place.level in (COUNTRY, ADMIN1) or place.population >= LARGE_TOWN


def _latin(place: Place) -> list[str]:
    """Other names as English text would have them: no codes, no machine spellings."""
    return [
        alias
        for alias in place.aliases
        if alias.isascii() and alias[:1].isupper() and not alias.isupper()
    ]


def _place_at_seats(columns: Columns) -> None:
    """An admin-2 unit with no town filed under it goes to the one of its name."""
    level, admin1, names = columns["level"], columns["admin1"], columns["name"]
    lacking = np.flatnonzero((level == ADMIN2) & np.isnan(columns["latitude"]))
    units = {(admin1[row], stem(names[row])): row for row in lacking}
    towns = np.flatnonzero((level == TOWN) & np.isin(admin1, admin1[lacking]))
    for town in towns[np.argsort(columns["population"][towns], kind="stable")]:
        if unit := units.get((admin1[town], fold(names[town]))):
            for axis in ("latitude", "longitude"):
                columns[axis][unit] = columns[axis][town]


def _labels(places: list[Place]) -> list[str | None]:
    """The key on which all names of a unit agree.

    Kyiv Oblast folds to the name of its neighbour Kyiv, so those two share a label.
    """
    labels: list[str | None] = [
        stem(place.name) if COUNTRY <= place.level < TOWN else None for place in places
    ]
    taken = defaultdict(set)
    for place, label in zip(places, labels, strict=True):
        if place.level == ADMIN1:
            taken[place.country].add(label)
    for row, place in enumerate(places):
        if place.level == ADMIN1:
            own = stem(place.name)
            neighbours = taken[place.country] - {own}
            # The sources also list some cities under their surrounding region's name.
            place.aliases = [
                alias
                for alias in place.aliases
                if stem(alias) not in neighbours or stem(alias)[:3] in own
            ]
            for alias in place.aliases:
                if fold(alias) != stem(alias) and stem(alias) in neighbours:
                    labels[row] = stem(alias)
    return labels


def _keys(place: Place) -> dict[str, int]:
    keys = {}
    if place.level in (ADMIN1, ADMIN2):
        keys = {stem(name): STEM for name in [*place.aliases, place.name]}
    elif place.level == TOWN and " " in place.name:
        keys = {stem(place.name, TOWN_WORDS | {"beach", "island"}): STEM}
    # Among a town's other names is its airport's code, which only a metropolis goes by.
    has_codes = place.level != TOWN or place.population > 2_000_000
    # A district may also be listed under its number, which could be anything.
    for alias in (name for name in place.aliases if not fold(name).isdigit()):
        if has_codes or len(alias) > 4 or not alias.isupper():
            keys[fold(alias)] = ALIAS
    keys[fold(place.name)] = keys[fold(place.postal_name)] = MAIN
    keys.pop("", None)
    return keys


def _spellings(places: list[Place]) -> tuple[pa.Table, pa.Table]:
    """Each key's places, and the keys that remain when a letter is left out."""
    entries = defaultdict(list)
    common = set()
    for row, place in enumerate(places):
        is_known = _is_known(place)
        for key, link in _keys(place).items():
            entries[key].append(row * 4 + link)
            if len(key) > 3 and (link == MAIN or (is_known and key.isascii())):
                common.add(key)
    keys = list(entries)
    spellings = pa.table(
        {
            "hash": np.array([crc32(key.encode()) for key in keys], np.uint32),
            "key": keys,
            "entries": pa.array(entries.values(), pa.list_(pa.int32())),
            "is_common": [key in common for key in keys],
        }
    ).sort_by("hash")
    owners = pc.indices_nonzero(spellings["is_common"]).to_numpy()
    texts = [key.encode() for key in spellings["key"].take(owners).to_pylist()]
    hashes = np.fromiter(
        (
            crc32(text[:gap] + text[gap + 1 :])
            for text in texts
            for gap in range(len(text) + 1)
        ),
        np.uint64,
    )
    packed = hashes << 32 | np.repeat(owners, [len(text) + 1 for text in texts])
    return spellings.drop_columns("is_common"), pa.table({"entry": np.sort(packed)})
