"""The town that stands for a point. SQL has no quick search for a nearest neighbour."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.spatial import KDTree

from cellday.common.database import thread_count
from cellday.common.geometry import Floats, Integers, arc_km, cell_id, to_xyz

# Within this distance a town tells a point's units better than the outlines do.
_IN_TOWN_KM = 2
_OFFSHORE_KM = 50
_FARTHEST_KM = 500


def nearest_towns(
    points: pa.Table, towns: pa.Table, outlined_units: pa.ChunkedArray
) -> pa.Table:
    """Each point's nearest town on its own side of the borders, and the `km` to it.

    Both tables have `latitude`, `longitude`, `country` and `admin1_id`. A point's
    units are those of the outline that holds it, if one does.
    """
    towns = towns.sort_by("town_id")
    # Neighbours in turn find the tree in the processor's cache.
    cells = cell_id(points["latitude"], points["longitude"], 1).astype(np.uint16)
    points = points.take(np.argsort(cells, kind="stable"))
    at, town_at = (to_xyz(one["latitude"], one["longitude"]) for one in (points, towns))
    town, km = search(town_at, at, _FARTHEST_KM)
    km[_is(points["country"].is_null()) & (km > _OFFSHORE_KM)] = np.inf

    nearest = towns.select(["country", "admin1_id"]).take(np.maximum(town, 0))
    is_abroad = _is(pc.not_equal(points["country"], nearest["country"]))
    # A unit without an outline may have been carved out of the one that is drawn.
    is_next_door = _is(pc.not_equal(points["admin1_id"], nearest["admin1_id"]))
    is_next_door &= is_abroad | _is(pc.is_in(nearest["admin1_id"], outlined_units))
    for field, is_across in [
        ("country", is_abroad & ~is_next_door),
        ("admin1_id", is_next_door),
    ]:
        rows = np.flatnonzero(is_across & (km > _IN_TOWN_KM))
        members = _rows_by(towns[field], np.arange(len(towns))) if len(rows) else {}
        for unit, own in _rows_by(points[field].take(rows), rows).items():
            inside = members.get(unit, rows[:0])
            found, km[own] = search(town_at[inside], at[own], _FARTHEST_KM)
            town[own] = np.append(inside, -1)[found]

    has_town = np.isfinite(km)
    return pa.table(
        {
            "place_key": points["place_key"].filter(has_town),
            "town_id": towns["town_id"].take(town[has_town]),
            "km": km[has_town],
        }
    )


def search(
    targets: Floats, points: Floats, within_km: float
) -> tuple[Integers, Floats]:
    """Each point's nearest target and its distance, or -1 and infinity."""
    if not len(points) or not len(targets):
        return np.full(len(points), -1), np.full(len(points), np.inf)
    tree = KDTree(targets, balanced_tree=False, compact_nodes=False)
    workers = thread_count() if len(points) > 20_000 else 1
    chord, found = tree.query(points, distance_upper_bound=within_km, workers=workers)
    is_found = found < len(targets)
    return np.where(is_found, found, -1), np.where(is_found, arc_km(chord), np.inf)


def _is(flags: pa.ChunkedArray) -> np.ndarray:
    return flags.fill_null(False).to_numpy().copy()


def _rows_by(units: pa.ChunkedArray, rows: Integers) -> dict[str, Integers]:
    groups = pa.table({"unit": units, "row": rows}).group_by("unit", use_threads=False)
    listed = groups.aggregate([("row", "list")])
    return {
        unit: own.values.to_numpy()
        for unit, own in zip(
            listed["unit"].to_pylist(), listed["row_list"], strict=True
        )
    }
