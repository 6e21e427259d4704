"""Countries' outlines cut into east-west strips, which arrays can search."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.common.geometry import Floats, Integers
from cellday.places.countries import DATA

# About 1 km, the accuracy of the outlines themselves.
STRIP_DEGREES = 0.01


def spread(first: Integers, count: Integers) -> Integers:
    """The runs of `count` whole numbers that start at each of `first`, end to end."""
    return np.repeat(first - np.cumsum(count) + count, count) + np.arange(count.sum())


def rings(codes: Sequence[str]) -> Iterator[tuple[str, Floats, Floats, Integers]]:
    """Each country's vertices as latitudes, longitudes and the ring of each."""
    import pyarrow.parquet as pq

    table = pq.read_table(DATA / "outlines.parquet")
    for code in codes:
        own = table.filter(pc.equal(table["country"], code))
        north, east, ring = (own[name].to_numpy() for name in ("y", "x", "ring"))
        yield code, north / 1000, east / 1000, ring


def strips(
    latitude: Floats, longitude: Floats, ring: Integers, degrees: float = STRIP_DEGREES
) -> tuple[Integers, Floats, Floats]:
    """Where each strip's middle line is inside: strip from the south, west, east."""
    height = (latitude + 90) / degrees - 0.5
    above = np.ceil(height).astype(np.int64)
    count = np.abs(np.diff(above)) * (np.diff(ring) == 0)
    strip = spread(np.minimum(above[:-1], above[1:]), count)
    edge = np.repeat(np.arange(len(count)), count)
    along = (strip - height[edge]) / (height[edge + 1] - height[edge])
    crossing = longitude[edge] + along * (longitude[edge + 1] - longitude[edge])
    order = np.lexsort((crossing, strip))
    return strip[order][::2], crossing[order][::2], crossing[order][1::2]


def position(strip: Integers, longitude: Floats) -> Floats:
    """One number that orders points strip by strip, from west to east."""
    return strip * 400 + longitude


def strip_table(countries: dict[str, int]) -> pa.Table:
    """Every stretch of land as `start`, `end` and `country`, in order of position."""
    pieces = []
    for code, *outline in rings(list(countries)):
        strip, west, east = strips(*outline)  # type: ignore[arg-type]
        columns = {
            "start": position(strip, west),
            "end": position(strip, east),
            "country": np.full(len(strip), countries[code], np.int32),
        }
        pieces.append(pa.table(columns))
    return pa.concat_tables(pieces).sort_by("start")
