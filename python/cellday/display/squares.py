"""The area as a picture of squares: its cells, or blocks of them if they are many."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from cellday.display.queries import Record
from cellday.display.view import View

MOST_SQUARES = 300_000
_ZONE_DEGREES = 0.0625


class Squares(NamedTuple):
    west: float
    south: float
    degrees: float
    width: int
    height: int
    cut: float

    @property
    def parameters(self) -> Record:
        """What a query needs to number the squares."""
        return {key: value for key, value in self._asdict().items() if key != "height"}


def coarser_squares(study: Record, view: View) -> Iterator[Squares]:
    """The finest picture that is small enough, then ever coarser ones."""
    degrees, box = study["cell_degrees"] or _ZONE_DEGREES, view.centres
    while True:
        west = (box.west + 180) // degrees * degrees - 180
        south = (box.south + 90) // degrees * degrees - 90
        width = math.floor((box.east - west) / degrees) + 1
        height = math.floor((box.north - south) / degrees) + 1
        if width * height <= MOST_SQUARES:
            yield Squares(west, south, degrees, width, height, view.cut)
        degrees *= 2
