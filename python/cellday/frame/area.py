"""The study's area, as countries and as a set of cells."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from cellday import places
from cellday.common.geometry import Integers
from cellday.errors import InputError
from cellday.frame.shapes import cells_over, read_shapes
from cellday.study.schema import AreaOptions

ENOUGH_EVENTS = 10
ENOUGH_SHARE = 0.001
MOST_CELLS = 20_000_000
PRIO_DEGREES = 0.5


def default_countries(located: pd.DataFrame) -> tuple[list[str], list[str]]:
    """The countries that hold enough gold events, and those that hold too few."""
    sure = located[located["latitude"].notna() & ~located["needs_area"].astype(bool)]
    counts = sure["country"].value_counts()
    is_enough = (counts >= ENOUGH_EVENTS) | (counts >= ENOUGH_SHARE * counts.sum())
    if not is_enough.any():
        raise InputError(
            "No gold event in the period shows which country it is in, so there is no "
            "default area. Check the gold list's places and dates, or set the area in "
            "the study file, as `area: {countries: [US]}`."
        )
    return sorted(counts.index[is_enough]), sorted(counts.index[~is_enough])


def area_cells(area: AreaOptions, degrees: float = PRIO_DEGREES) -> Integers:
    """The sorted ids of an area's cells."""
    if degrees < PRIO_DEGREES:
        estimate = round(len(area_cells(area)) * (PRIO_DEGREES / degrees) ** 2)
        if estimate > MOST_CELLS:
            raise InputError(
                f"The area has about {estimate:,} cells of {degrees} degrees, over the "
                f"limit of {MOST_CELLS:,}. Use larger cells or a smaller area."
            )
    if area.file is not None:
        return cells_over(read_shapes(area.file), degrees)
    if area.bbox is not None:
        return _box_cells(area.bbox, degrees)
    return np.asarray(places.country_cells(area.countries or (), degrees), np.int64)


def _box_cells(bbox: Sequence[float], degrees: float) -> Integers:
    west, south, east, north = bbox
    rows = round(180 / degrees)

    def spanned(low: float, high: float) -> Integers:
        first, last = np.round(np.array([low, high]) * rows / 180, 9)
        return np.arange(np.floor(first), np.ceil(last), dtype=np.int64)

    # A box whose west lies east of its east crosses longitude 180.
    east += 360 if east < west else 0
    columns = np.unique(spanned(west + 180, east + 180) % (2 * rows))
    return (spanned(south + 90, north + 90)[:, None] * 2 * rows + columns + 1).ravel()


def lookup_area(area: AreaOptions) -> places.Area:
    """The area as place lookup takes it, to choose among homonyms."""
    return places.Area(area_cells(area), frozenset(area.countries or ()))
