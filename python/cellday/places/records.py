"""What the parts of the lookup hand to each other."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cellday.common.geometry import EARTH_RADIUS_KM

# Levels, from coarse to fine, and the `precision` that each stands for.
COUNTRY, ADMIN1, ADMIN2, TOWN, POINT = range(5)
PRECISIONS = ("country", "admin1", "admin2", "city", "coordinates")

# How a key belongs to a place: its name, another name, or one without County or City.
MAIN, ALIAS, STEM = range(3)

SAME_PLACE_KM = 25


def rough_km(north: float, east: float, other_north: float, other_east: float) -> float:
    """A quick distance, near enough for telling neighbours from strangers."""
    across = (east - other_east) * math.cos(math.radians(north))
    return math.radians(math.hypot(north - other_north, across)) * EARTH_RADIUS_KM


@dataclass(slots=True)
class Place:
    """A town or unit on its way into the index. Units go by their GeoNames codes."""

    level: int
    name: str
    country: str
    admin1: str = ""
    admin2: str = ""
    latitude: float = float("nan")
    longitude: float = float("nan")
    population: int = 0
    aliases: Sequence[str] = ()
    is_postal: bool = False
    # What the post office calls a US town, which may be one of its aliases.
    postal_name: str = ""

    @property
    def code(self) -> str:
        return (self.country, self.admin1, self.admin2, "")[self.level]


class Names(NamedTuple):
    """A row's names; blank ones are empty."""

    city: str = ""
    admin2: str = ""
    admin1: str = ""
    country: str = ""
    place: str = ""

    def parts(self) -> list[str]:
        """Every name, from the finest to the coarsest."""
        text = ",".join([self.city, self.place, self.admin2, self.admin1]).split(",")
        return [part.strip() for part in [*text, self.country] if part.strip()]


class Answer(NamedTuple):
    """Where some names lead. `place` is a row of the index, or 0 for none."""

    latitude: float = float("nan")
    longitude: float = float("nan")
    level: int = TOWN
    method: str | None = None
    name: str | None = None
    place: int = 0
    country: int = 0
    is_ambiguous: bool = False
    needs_area: bool = False
