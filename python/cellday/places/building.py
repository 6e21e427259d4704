"""Turning the sources into the index's tables."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from scipy.spatial import KDTree

from cellday.geometry import to_xyz
from cellday.places import sources
from cellday.places.countries import DATA
from cellday.places.dumps import read_dump
from cellday.places.outlines import strip_table
from cellday.places.records import (
    ADMIN1,
    ADMIN2,
    ALIAS,
    COUNTRY,
    MAIN,
    STEM,
    TOWN,
    Place,
)
from cellday.places.spelling import TOWN_WORDS, fold, sounds, stem

Columns = dict[str, Any]

# GeoNames gives a city no outline, so it is taken as a disc this densely settled.
PEOPLE_PER_KM2 = 5000
LARGE_TOWN = 50_000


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
    _borrow_admin2(columns)
    columns["city"] = _cities(columns)
    _sum_up_units(columns)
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
        "strips": strip_table({code: rows[code] for code in units if len(code) == 2}),
    }


def _unlisted(postal: Iterator[Place], towns: list[Place]) -> list[Place]:
    """The postal places that GeoNames lacks in that state."""
    listed = {
        (fold(town.name), town.admin1 if town.country == "US" else town.country)
        for town in towns
    }
    return [
        place
        for place in postal
        if (fold(place.name), place.admin1 if place.country == "US" else place.country)
        not in listed
    ]


def _columns(places: list[Place], rows: dict[str, int]) -> Columns:
    columns: Columns = {
        "name": [place.name or None for place in places],
        "code": [place.code or None for place in places],
    }
    for field in ("level", "latitude", "longitude", "population", "is_postal"):
        columns[field] = np.array([getattr(place, field) for place in places])
    columns["is_postal"] = columns["is_postal"].astype(np.int8)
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


def _borrow_admin2(columns: Columns) -> None:
    """Give a town that spans several units, as New York does, that of its centre."""
    is_town = columns["level"] == TOWN
    points = to_xyz(columns["latitude"], columns["longitude"])
    admin1, admin2 = columns["admin1"], columns["admin2"]
    having = np.flatnonzero(is_town & (admin2 > 0))
    lacking = np.flatnonzero(is_town & (admin2 == 0))
    km, nearest = KDTree(points[having]).query(points[lacking])
    fits = (km < 5) & (admin1[having[nearest]] == admin1[lacking])
    columns["spans_units"] = (is_town & (admin2 == 0)).astype(np.int8)
    admin2[lacking[fits]] = admin2[having[nearest[fits]]]


def _cities(columns: Columns) -> Any:
    """For each town, the city of which it is a district, or else itself."""
    population, admin1, admin2 = (
        columns[name] for name in ("population", "admin1", "admin2")
    )
    spans_units = columns.pop("spans_units")
    towns = np.flatnonzero(columns["level"] == TOWN)
    points = to_xyz(columns["latitude"], columns["longitude"])
    tree = KDTree(points[towns])
    city = np.arange(len(population), dtype=np.int32)
    large = towns[population[towns] >= LARGE_TOWN]
    for row in large[np.argsort(-population[large], kind="stable")]:
        if city[row] == row:
            radius_km = np.sqrt(population[row] / PEOPLE_PER_KM2 / np.pi)
            near = towns[tree.query_ball_point(points[row], radius_km)]
            inside = (city[near] == near) & (population[near] <= population[row])
            inside &= admin1[near] == admin1[row]
            inside &= columns["country"][near] == columns["country"][row]
            # A city of millions is often split into units, and filed under one.
            if not spans_units[row] and population[row] < 4_000_000:
                inside &= (admin2[near] == admin2[row]) | (spans_units[near] == 1)
            city[near[inside]] = row
    return city


def _sum_up_units(columns: Columns) -> None:
    """Give units their towns' population and, lacking an outline, the middle town."""
    size = len(columns["level"])
    towns = np.flatnonzero(columns["level"] == TOWN)
    points = to_xyz(columns["latitude"][towns], columns["longitude"][towns])
    counts = (columns["city"][towns] == towns) & (columns["is_postal"][towns] == 0)
    people = columns["population"][towns] * counts
    for level, field in enumerate(("country", "admin1", "admin2")):
        unit = columns[field][towns]
        if level != COUNTRY:
            own = columns["level"] == level
            columns["population"][own] = np.bincount(unit, people, size)[own]
        total = np.stack([np.bincount(unit, axis, size) for axis in points.T], axis=1)
        order = np.lexsort((-(points * total[unit]).sum(axis=1), unit))
        units, first = np.unique(unit[order], return_index=True)
        lacking = np.isnan(columns["latitude"][units]) & (units > 0)
        for axis in ("latitude", "longitude"):
            columns[axis][units[lacking]] = columns[axis][towns[order[first]]][lacking]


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
            for alias in place.aliases:
                if fold(alias) != stem(alias) and stem(alias) in taken[place.country]:
                    labels[row] = stem(alias)
    return labels


def _keys(place: Place) -> dict[str, int]:
    keys = {}
    if place.level in (ADMIN1, ADMIN2):
        keys = {stem(name): STEM for name in [*place.aliases, place.name]}
    elif place.level == TOWN and " " in place.name:
        keys = {stem(place.name, TOWN_WORDS): STEM}
    # Among a town's other names is its airport's code, which only a metropolis goes by.
    has_codes = place.level != TOWN or place.population > 2_000_000
    for alias in place.aliases:
        if has_codes or len(alias) > 4 or not alias.isupper():
            keys[fold(alias)] = ALIAS
    keys[fold(place.name)] = MAIN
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
