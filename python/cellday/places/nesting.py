"""How places nest: districts in cities, and towns in admin units."""

from typing import Any

import numpy as np
from scipy.spatial import KDTree

from cellday.common.geometry import Integers, to_xyz
from cellday.places.records import COUNTRY, TOWN

Columns = dict[str, Any]

# GeoNames gives a city no outline, so it is taken as a disc this densely settled.
PEOPLE_PER_KM2 = 5000
LARGE_TOWN = 50_000


def borrow_admin2(columns: Columns) -> None:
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


def cities(columns: Columns, alias_counts: Integers) -> Any:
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
    # A district can be listed with more people than its city, but not more names.
    standing = population * np.minimum(alias_counts + 1, 30)
    for row in large[np.argsort(-standing[large], kind="stable")]:
        if city[row] == row:
            radius_km = np.sqrt(population[row] / PEOPLE_PER_KM2 / np.pi)
            near = towns[tree.query_ball_point(points[row], radius_km)]
            inside = (city[near] == near) & (standing[near] <= standing[row])
            inside &= admin1[near] == admin1[row]
            inside &= columns["country"][near] == columns["country"][row]
            # A city of millions is often split into units, and filed under one.
            if not spans_units[row] and population[row] < 4_000_000:
                inside &= (admin2[near] == admin2[row]) | (spans_units[near] == 1)
            city[near[inside]] = row
    return city


def sum_up_units(columns: Columns) -> None:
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
