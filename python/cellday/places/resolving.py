"""From a row's names to one place of the gazetteer, or to none."""

import math
import re
from collections.abc import Iterator

import numpy as np

from cellday.geometry import EARTH_RADIUS_KM, cell_id
from cellday.places.index import Gazetteer
from cellday.places.matching import Matcher, Matches
from cellday.places.options import Area
from cellday.places.records import (
    ADMIN1,
    ADMIN2,
    COUNTRY,
    MAIN,
    TOWN,
    Answer,
    Names,
)
from cellday.places.scopes import ANY, Qualifier, Scope, Scopes
from cellday.places.spelling import fold, respellings, stem

Found = tuple[Matches, str]

# Another name of a place may be an old or a foreign one, so it counts for less.
_LINK_WEIGHTS = (1, 0.02, 0.02)
# The shortest name that may have a typo: anywhere, in a country, in an admin-1 unit.
_TYPO_LENGTHS = {ANY: 8, COUNTRY: 7, ADMIN1: 5}
SAME_PLACE_KM = 25
BORDER_KM = 10
_JOINS = re.compile(r"\s*(?:[/+&;–-]|\band\b)\s*")


class Resolver:
    """Homonyms resolve in the named units, then in the area, then by population."""

    def __init__(self, gazetteer: Gazetteer, area: Area | None) -> None:
        self.gazetteer = gazetteer
        self.matcher = Matcher(gazetteer)
        self.scopes = Scopes(gazetteer, self.matcher)
        self.area = area
        self._is_in_area = None
        if area is not None:
            point = (gazetteer.array(axis) for axis in ("latitude", "longitude"))
            north, east = map(np.nan_to_num, point)
            inside = np.isin(cell_id(north, east), area.gids)
            if area.countries:
                rows = [gazetteer.countries[code] for code in area.countries]
                inside = np.isin(gazetteer.array("country"), rows)
            self._is_in_area = inside.data

    def resolve(self, names: Names) -> Answer:
        for head, qualifiers in self._readings(self.scopes.split(names)):
            scope = self.scopes.read(qualifiers)
            if scope.has_unknown_name and not scope.within:
                continue
            for matches, method in self._search(*head, scope):
                if answer := self._choose(matches, method, scope):
                    return answer
        return Answer()

    def _readings(
        self, parts: tuple[Qualifier, ...]
    ) -> Iterator[tuple[Qualifier, tuple[Qualifier, ...]]]:
        """Ways to tell the place's own name from those around it, plainest first."""
        if not parts:
            return
        yield parts[0], parts[1:]
        name, level = parts[0]
        if level not in (ANY, TOWN):
            return
        # "Portland Oregon" lacks its comma.
        words = name.split()
        for cut in range(max(len(words) - 3, 1), len(words)):
            rest = ((" ".join(words[cut:]), ADMIN1 if parts[1:] else ANY), *parts[1:])
            if self._names_large_unit(rest[0][0], self.scopes.read(parts[1:])):
                yield (" ".join(words[:cut]), TOWN), rest
        # "City Hall, Salem, OR" starts with a venue. In "Smallville, Kano, Nigeria"
        # the second name is the state, though, and its capital is not the place.
        for start in range(1, len(parts) - 1):
            (name, level), rest = parts[start], parts[start + 1 :]
            if level == ANY and not self._names_large_unit(
                name, self.scopes.read(rest)
            ):
                if stem(name) == fold(name):
                    yield (name, TOWN), rest
            elif level == ANY and self.scopes.read(rest).level == ADMIN1:
                yield (name, TOWN), rest

    def _names_large_unit(self, name: str, scope: Scope) -> bool:
        places = self.gazetteer
        return any(
            places.level[row] <= ADMIN1 and self.scopes.holds(scope, row)
            for row, _ in places.find(fold(name))
        )

    def _search(self, name: str, level: int, scope: Scope) -> Iterator[Found]:
        """Candidates by ever looser methods; the first that has any decides."""
        places = self.gazetteer
        if level not in (ANY, TOWN):
            units = self.scopes.units(name, level, scope)
            known = {
                row for key in (fold(name), stem(name)) for row, _ in places.find(key)
            }
            is_known = level == COUNTRY or any(row in known for row, _ in units)
            yield units, "exact" if is_known else "typo"
            return

        def accepts(row: int) -> bool:
            return places.level[row] == TOWN and self.scopes.holds(scope, row)

        def towns(key: str) -> Matches:
            return [match for match in places.find(key) if accepts(match[0])]

        key = fold(name)
        everywhere = places.find(key)
        exact = [match for match in everywhere if accepts(match[0])]
        if level == ANY and any(places.level[row] < TOWN for row, _ in everywhere):
            exact = self._towns_or_units(exact, everywhere, name, scope)
        yield exact, "exact"
        for other in dict.fromkeys(respellings(name)):
            if other != key:
                yield towns(other), "alias"
        if stem(name) != key:
            units = self.scopes.units(name, ANY, scope)
            finest = ADMIN1 if level == ANY else ADMIN2
            yield [one for one in units if places.level[one[0]] >= finest], "alias"
        if scope.level == ADMIN1:
            yield self._over_the_border(everywhere, scope), "border"
            yield (
                self._joined([towns(fold(one)) for one in _JOINS.split(name)]),
                "alias",
            )
        if scope.has_unknown_name:
            return
        if len(key) >= _TYPO_LENGTHS[scope.level]:
            yield self.matcher.by_typo(key, accepts), "typo"
            if level == ANY and not scope.within:
                units = self.scopes.units(name, ANY, scope)
                yield [one for one in units if places.level[one[0]] <= ADMIN1], "typo"
        if scope.level == ADMIN1:
            yield self.matcher.by_sound(name, scope.within[-1]), "sound"

    def _towns_or_units(
        self, towns: Matches, everywhere: Matches, name: str, scope: Scope
    ) -> Matches:
        """Free text may name either. A unit gives way to the city it is named for."""
        places = self.gazetteer
        population = places.population

        def gives_way(unit: int) -> bool:
            if places.level[unit] == ADMIN2:
                return bool(towns) and stem(name) == fold(name)
            return any(
                unit in (places.admin1[town], places.country[town])
                and population[town] / max(population[unit], 1)
                > (0.02 if link == MAIN and places.level[unit] == ADMIN1 else 0.3)
                for town, link in towns
            )

        return towns + [
            (row, MAIN if places.level[row] <= ADMIN1 else link)
            for row, link in everywhere
            if places.level[row] < TOWN
            and self.scopes.holds(scope, row)
            and not (towns and any(row in units for units in scope.within))
            and not gives_way(row)
        ]

    def _over_the_border(self, everywhere: Matches, scope: Scope) -> Matches:
        """Towns just outside the named unit: borders move, and capitals stand apart."""
        places = self.gazetteer
        return [
            (row, link)
            for unit in scope.within[-1]
            for row, link in everywhere
            if places.level[row] == TOWN
            and places.country[row] == places.country[unit]
            and places.km_to_towns(row, unit) < BORDER_KM
        ]

    def _joined(self, sides: list[Matches]) -> Matches:
        """The first of neighbours named together, as in "Urbana-Champaign"."""
        if len(sides) < 2:
            return []
        return [
            match
            for match in sides[0]
            if any(self._km(match[0], row) < SAME_PLACE_KM for row, _ in sides[1])
        ]

    def _km(self, one: int, other: int) -> float:
        """Near enough for telling neighbours from strangers."""
        north, east = self.gazetteer.latitude, self.gazetteer.longitude
        across = (east[one] - east[other]) * math.cos(math.radians(north[one]))
        degrees = math.hypot(north[one] - north[other], across)
        return math.radians(degrees) * EARTH_RADIUS_KM

    def _choose(self, matches: Matches, method: str, scope: Scope) -> Answer | None:
        places = self.gazetteer
        matches = [one for one in matches if not math.isnan(places.latitude[one[0]])]
        if not matches:
            return None
        if scope.hints:
            hinted = [
                one for one in matches if self.scopes.lies_in(scope.hints, one[0])
            ]
            matches = hinted or matches
        rivals = matches
        if self._is_in_area is not None:
            matches = [one for one in matches if self._is_in_area[one[0]]] or matches

        def size(match: tuple[int, int]) -> tuple[float, int]:
            row, link = match
            return (places.population[row] + 100) * _LINK_WEIGHTS[link], -row

        row, link = max(matches, key=size)
        is_ambiguous = any(
            other != row and self._km(row, other) > SAME_PLACE_KM for other, _ in rivals
        )
        if method in ("typo", "sound") or scope.has_unknown_name:
            # A guess stands only without a rival of like size.
            least = size((row, link))[0] / 10
            if any(
                size(one)[0] > least and self._km(row, one[0]) > SAME_PLACE_KM
                for one in matches
            ):
                return Answer()
        if method == "exact" and places.level[row] == TOWN and link != MAIN:
            method = "alias"
        if method in ("exact", "alias") and places.is_postal[row]:
            method = "postal"
        return Answer(
            places.latitude[row],
            places.longitude[row],
            places.level[row],
            method,
            None,
            row,
            places.country[row],
            is_ambiguous,
            any(places.country[other] != places.country[row] for other, _ in rivals),
        )
