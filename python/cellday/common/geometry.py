"""Distance on the sphere and PRIO-GRID cells, for arrays."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

EARTH_RADIUS_KM = 6371.0088

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]


def to_xyz(latitude: ArrayLike, longitude: ArrayLike) -> Floats:
    """Points as rows of x, y, z in km, where the poles and longitude 180 are plain."""
    north, east = np.radians(latitude), np.radians(longitude)
    ring = np.cos(north)
    axes = [ring * np.cos(east), ring * np.sin(east), np.sin(north)]
    return EARTH_RADIUS_KM * np.stack(axes, axis=-1)


def chord_km(arc_km: ArrayLike) -> Floats:
    """The straight distance between points that lie `arc_km` apart on the surface."""
    angle = np.minimum(np.asarray(arc_km) / EARTH_RADIUS_KM, np.pi)
    return 2 * EARTH_RADIUS_KM * np.sin(angle / 2)


def arc_km(chord_km: ArrayLike) -> Floats:
    """The great-circle distance between points that lie `chord_km` apart."""
    sine = np.minimum(np.asarray(chord_km) / (2 * EARTH_RADIUS_KM), 1)
    return 2 * EARTH_RADIUS_KM * np.arcsin(sine)


def cell_id(
    latitude: ArrayLike, longitude: ArrayLike, degrees: float = 0.5
) -> Integers:
    """PRIO-GRID's `gid`, or its like for another cell size.

    A point on a border goes north and east. The nudge keeps that true for borders
    such as 0.3, which floats cannot hold exactly.
    """
    rows = round(180 / degrees)
    nudge = 1e-11

    def index(from_edge: Floats, count: int) -> Integers:
        steps = np.floor(from_edge * (rows / 180) + nudge).astype(np.int64)
        return np.minimum(steps, count - 1)

    row = index(np.asarray(latitude) + 90.0, rows)
    column = index(np.asarray(longitude) + 180.0, 2 * rows)
    return row * 2 * rows + column + 1
