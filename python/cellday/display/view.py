"""The part of the globe that a map shows, in plain longitude and latitude."""

import math
from typing import NamedTuple

import numpy as np
import pandas as pd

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

    def rounded(self) -> "Box":
        """Outward, to whole degrees."""
        return Box(*map(math.floor, self[:2]), *map(math.ceil, self[2:]))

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


def _cut_and_bounds(strips: pd.DataFrame) -> tuple[float, Box]:
    """From the bounds within each degree of longitude, in order from the west."""
    west, east = strips["west"].to_numpy(), strips["east"].to_numpy()
    gaps = np.r_[west[0] + 360 - east[-1] + _SAVED_DEGREES, west[1:] - east[:-1]]
    first = int(gaps.argmax())
    cut = float(west[first] - gaps[first] / 2) if first else -180.0
    bounds = west[first], strips["south"].min(), east[first - 1], strips["north"].max()
    box = Box(*map(float, bounds))
    return cut, box._replace(east=box.east + (360 if first else 0))


def view_of(results: Results, study: Record) -> View:
    has_zones = study["zones"] is not None
    strips = DISPLAY_SQL.dataframe(results, "extent", has_zones=has_zones)
    cut, centres = _cut_and_bounds(strips)
    cell = study["cell_degrees"] or 1
    area = centres.padded(cell / 2 + centres.span / (10 if has_zones else 50))
    (bulk,) = DISPLAY_SQL.records(results, "focus", cut=cut)
    focus = Box(**bulk).padded(cell + Box(**bulk).span / 50)
    return View(cut, centres, area, focus if 1.5 * focus.span < area.span else area)


def view_of_points(points: pd.DataFrame) -> View:
    """Around some points, each with its `latitude` and `longitude`."""
    strips = points.groupby(points["longitude"] // 1).agg(
        west=("longitude", "min"),
        east=("longitude", "max"),
        south=("latitude", "min"),
        north=("latitude", "max"),
    )
    cut, centres = _cut_and_bounds(strips)
    area = centres.padded(0.25 + centres.span / 20)
    return View(cut, centres, area, area)
