"""How places nest: districts in cities, and towns in admin units."""

from typing import Any

import numpy as np
import pyarrow as pa
from scipy.spatial import KDTree

from cellday.common.geometry import Floats, Integers, to_xyz
from cellday.places.nearest import search

# GeoNames gives a city no outline, so it is taken as a disc this densely settled.
PEOPLE_PER_KM2 = 5000
_LARGE_TOWN = 50_000


def nest(towns: dict[str, Any]) -> pa.Table:
    """The towns of to_nest.sql that get a `city_id`, or the `admin2` that they lack."""
    points = to_xyz(towns.pop("latitude"), towns.pop("longitude"))
    spans_units = towns["admin2"] == 0
    _borrow_admin2(towns, points)
    city = _cities(towns, points, spans_units)
    rows = (city != np.arange(len(city))) | (spans_units & (towns["admin2"] > 0))
    return pa.table(
        {
            "town_id": towns["town_id"][rows],
            "city_id": towns["town_id"][city[rows]],
            "admin2": towns["admin2"][rows],
        }
    )


def _borrow_admin2(towns: dict[str, Any], points: Floats) -> None:
    """Give a town that spans several units, as New York does, that of its centre."""
    admin1, admin2 = towns["admin1"], towns["admin2"]
    having, lacking = np.flatnonzero(admin2), np.flatnonzero(admin2 == 0)
    nearest, _ = search(points[having], points[lacking], 5)
    fits = (nearest >= 0) & (admin1[having[nearest]] == admin1[lacking])
    admin2[lacking[fits]] = admin2[having[nearest[fits]]]


def _cities(towns: dict[str, Any], points: Floats, spans_units: Any) -> Integers:
    """For each town, the row of the city of which it is a district, or else its own."""
    population, admin1, admin2 = towns["population"], towns["admin1"], towns["admin2"]
    tree = KDTree(points, leafsize=32, balanced_tree=False, compact_nodes=False)
    city = np.arange(len(points))
    large = np.flatnonzero(population >= _LARGE_TOWN)
    # A district can be listed with more people than its city, but not more names.
    standing = population * np.minimum(towns["alias_count"] + 1, 30)
    for row in large[np.argsort(-standing[large], kind="stable")]:
        if city[row] == row:
            radius_km = np.sqrt(population[row] / PEOPLE_PER_KM2 / np.pi)
            near = np.array(tree.query_ball_point(points[row], radius_km))
            inside = (city[near] == near) & (standing[near] <= standing[row])
            inside &= admin1[near] == admin1[row]
            inside &= towns["country"][near] == towns["country"][row]
            # A city of millions is often split into units, and filed under one.
            if not spans_units[row] and population[row] < 4_000_000:
                inside &= (admin2[near] == admin2[row]) | spans_units[near]
            city[near[inside]] = row
    return city
