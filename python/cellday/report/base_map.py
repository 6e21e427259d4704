"""What every map of the page has: its first view, and borders."""

import math

import numpy as np

from cellday.display import outlines
from cellday.display.queries import Record
from cellday.display.view import View
from cellday.results import Results


def scale_of(view: View) -> int:
    """Outlines are sent as whole numbers of these parts of a degree."""
    return 10 ** max(2, math.ceil(math.log10(2000 / view.focus.span)))


def base_map(results: Results, view: View, countries: list[str]) -> Record:
    scale = scale_of(view)
    return {
        "area": view.area._asdict(),
        "focus": view.focus._asdict(),
        "stretch": view.focus.stretch,
        "scale": scale,
        "borders": {
            level: packed_rings(rings, scale)
            for level, rings in outlines.borders(results, view, countries).items()
        },
    }


def steps(values: object) -> list[int]:
    """Each whole number less the one before it, which takes fewer digits."""
    return np.diff(np.asarray(values).round().astype(np.int64), prepend=0).tolist()


def packed_rings(rings: outlines.Rings, scale: int) -> list[list[list[int]]]:
    return [[steps(np.multiply(ring[axis], scale)) for axis in "xy"] for ring in rings]
