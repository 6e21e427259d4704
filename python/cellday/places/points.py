"""What lies at a point: its country and its nearest town."""

from functools import lru_cache

import numpy as np
from scipy.spatial import KDTree

from cellday.common.database import thread_count
from cellday.common.geometry import Floats, Integers, arc_km, cell_id, to_xyz
from cellday.places.index import Gazetteer
from cellday.places.outlines import STRIP_DEGREES, position

NEAR_KM = 50
# Within this distance, a town tells a point's country better than the outlines do.
_IN_TOWN_KM = 1


@lru_cache(maxsize=300)
def _tree(gazetteer: Gazetteer, country: int) -> tuple[KDTree, Integers]:
    rows = gazetteer.towns
    if country:
        rows = rows[gazetteer.array("country")[rows] == country]
    point = (gazetteer.array(axis)[rows] for axis in ("latitude", "longitude"))
    # The row after the last is the tree's way to say that it found nothing.
    tree = KDTree(to_xyz(*point), balanced_tree=False, compact_nodes=False)
    return tree, np.append(rows, 0)


def _nearest(
    gazetteer: Gazetteer, points: Floats, country: int = 0
) -> tuple[Integers, Floats]:
    tree, rows = _tree(gazetteer, country)
    workers = thread_count() if len(points) > 20_000 else 1
    chord, found = tree.query(points, distance_upper_bound=500, workers=workers)
    return rows[found], arc_km(chord)


def _outlined_country(
    gazetteer: Gazetteer, latitude: Floats, longitude: Floats
) -> Integers:
    start, end, country = (column.to_numpy() for column in gazetteer.strips.columns)
    at = position(((latitude + 90) / STRIP_DEGREES).astype(np.int64), longitude)
    stretch = start.searchsorted(at, "right") - 1
    return np.where((stretch >= 0) & (at <= end[stretch]), country[stretch], 0)


def survey(
    gazetteer: Gazetteer, latitude: Floats, longitude: Floats, named: Integers
) -> tuple[Integers, Integers, Integers]:
    """Each point's country, town within 50 km, and admin-1 unit; 0 for none.

    A country in `named` is kept, and the town is sought in it.
    """
    if not len(latitude):
        return named, named, named
    # Neighbours in turn find the tree in the processor's cache.
    order = np.argsort(cell_id(latitude, longitude, 1).astype(np.uint16), kind="stable")
    latitude, longitude, named = latitude[order], longitude[order], named[order]
    points = to_xyz(latitude, longitude)
    country_of = gazetteer.array("country")
    town, km = _nearest(gazetteer, points)

    country = np.where((named == 0) & (km <= _IN_TOWN_KM), country_of[town], named)
    rest = np.flatnonzero(country == 0)
    country[rest] = _outlined_country(gazetteer, latitude[rest], longitude[rest])
    country = np.where((country == 0) & (km <= NEAR_KM), country_of[town], country)

    home_town, home_km = town.copy(), km.copy()
    abroad = np.flatnonzero((country > 0) & (country != country_of[town]))
    for own in np.unique(country[abroad]).tolist():
        rows = abroad[country[abroad] == own]
        home_town[rows], home_km[rows] = _nearest(gazetteer, points[rows], own)
    admin1 = np.where(country > 0, gazetteer.array("admin1")[home_town], 0)
    near = np.where(named > 0, home_town * (home_km <= NEAR_KM), town * (km <= NEAR_KM))
    found = np.empty((3, len(order)), np.int64)
    found[:, order] = country, near, admin1
    return found[0], found[1], found[2]
