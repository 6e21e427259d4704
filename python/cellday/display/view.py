"""The part of the globe that a map shows, in plain longitude and latitude."""

import math
from typing import NamedTuple

import numpy as np

from cellday.display.queries import DISPLAY_SQL, Record
from cellday.results import Results

# An area must be this much narrower across longitude 180 to be drawn across it.
_SAVED_DEGREES = 30


class Box(NamedTuple):
    """East of longitude 180, longitudes go on from 180 to 540."""

    west: float
    south: float
    east: float
    north: float

    @property
    def span(self) -> float:
        return max(self.east - self.west, self.north - self.south)

    @property
    def stretch(self) -> float:
        """How much longer a degree of latitude is than one of longitude."""
        return 1 / math.cos(math.radians(min(abs(self.south + self.north) / 2, 70)))

    def padded(self, degrees: float) -> "Box":
        return Box(
            self.west - degrees,
            max(self.south - degrees, -90),
            self.east + degrees,
            min(self.north + degrees, 90),
        )


class View(NamedTuple):
    cut: float
    """Longitudes below this are drawn 360 degrees further east."""
    centres: Box
    """Around the centres of the area's cells."""
    area: Box
    focus: Box
    """What is shown first: the area, or the corner of it that has the events."""


def view_of(results: Results, study: Record) -> View:
    strips = DISPLAY_SQL.dataframe(
        results, "extent", has_zones=study["zones"] is not None
    )
    west, east = strips["west"].to_numpy(), strips["east"].to_numpy()
    gaps = np.r_[west[0] + 360 - east[-1] + _SAVED_DEGREES, west[1:] - east[:-1]]
    first = int(gaps.argmax())
    cut = float(west[first] - gaps[first] / 2) if first else -180.0
    bounds = west[first], strips["south"].min(), east[first - 1], strips["north"].max()
    centres = Box(*map(float, bounds))
    centres = centres._replace(east=centres.east + (360 if first else 0))

    cell = study["cell_degrees"] or 1
    area = centres.padded(cell / 2 + centres.span / (10 if study["zones"] else 50))
    (bulk,) = DISPLAY_SQL.records(results, "focus", cut=cut)
    focus = Box(**bulk).padded(cell + Box(**bulk).span / 50)
    return View(cut, centres, area, focus if 1.5 * focus.span < area.span else area)
