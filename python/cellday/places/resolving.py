"""From a row's names to one place of the gazetteer, or to none."""

import re
from collections.abc import Iterator

from cellday.places.choosing import Chooser
from cellday.places.index import Gazetteer
from cellday.places.matching import Matcher, Matches
from cellday.places.options import Area
from cellday.places.readings import readings
from cellday.places.records import (
    ADMIN1,
    ADMIN2,
    COUNTRY,
    MAIN,
    SAME_PLACE_KM,
    STEM,
    TOWN,
    Answer,
    Names,
)
from cellday.places.scopes import ANY, Qualifier, Scope, Scopes
from cellday.places.spelling import (
    SUBDISTRICT_WORDS,
    TOWN_WORDS,
    fold,
    respellings,
    stem,
)

Found = Iterator[tuple[Matches, str]]

# The shortest name that may have a typo: anywhere, in a country, in an admin-1 unit.
_TYPO_LENGTHS = {ANY: 7, COUNTRY: 6, ADMIN1: 4}
_BORDER_KM = 15
_LARGE_CITY = 100_000
_JOINS = re.compile(r"\s*(?:[/+&;–-]|\band\b)\s*")


class Resolver:
    """Tries ever looser ways to find a name. The first that finds any decides."""

    def __init__(self, gazetteer: Gazetteer, area: Area | None) -> None:
        self.gazetteer = gazetteer
        self.area = area
        self.matcher = Matcher(gazetteer)
        self.scopes = Scopes(gazetteer, self.matcher)
        self._chooser = Chooser(self.scopes, area)

    def resolve(self, names: Names) -> Answer:
        parts = self.scopes.split(names)
        for search in (self._as_written, self._guessed):
            for name, level, scope in self._attempts(parts):
                for matches, method in search(name, level, scope):
                    found = matches and self._chooser.choose(matches, method, scope)
                    if found:
                        return found
        return Answer()

    def _attempts(
        self, parts: tuple[Qualifier, ...]
    ) -> Iterator[tuple[str, int, Scope]]:
        for own, qualifiers in readings(parts, self.scopes):
            scope = self.scopes.read(qualifiers)
            if scope.within or not scope.has_unknown_name:
                yield *own, scope
        if county := self.scopes.of_admin2_alone(parts[1:]):
            yield *parts[0], county

    def _towns(self, matches: Matches, scope: Scope) -> Matches:
        level, holds = self.gazetteer.level, self.scopes.holds
        return [
            one for one in matches if level[one[0]] == TOWN and holds(scope, one[0])
        ]

    def _as_written(self, name: str, level: int, scope: Scope) -> Found:
        places = self.gazetteer
        key = fold(name)
        everywhere = places.find(key)
        if level not in (ANY, TOWN):
            units = self.scopes.units(name, level, scope)
            known = {row for row, _ in everywhere + places.find(stem(name))}
            is_known = self.scopes.coded(name) or any(row in known for row, _ in units)
            yield units, "exact" if is_known else "typo"
            return

        towns = self._towns(everywhere, scope)
        if scope.level == ADMIN1 and any(
            row in scope.within[-1] for row, _ in everywhere
        ):
            # "Texas, Texas" repeats the state: it is not short for Texas City.
            towns = [(row, link) for row, link in towns if link != STEM]
        if level == ANY and len(towns) < len(everywhere):
            towns += self._rival_units(towns, everywhere, name, scope)
        yield towns, "exact"
        for other in respellings(name):
            if other != key:
                yield self._towns(places.find(other), scope), "alias"
        if stem(name) != key:
            # A town's column may hold "Butte County" or "Daraa Governorate". But
            # "Kano District" is no reason to give the middle of Kano State.
            exact = {row for row, _ in everywhere}
            units = [
                (row, link)
                for row, link in self.scopes.units(name, ANY, scope)
                if level == ANY or places.level[row] == ADMIN2 or row in exact
            ]
            yield [one for one in units if places.level[one[0]] != COUNTRY], "alias"
            if scope.level == ADMIN1 and stem(name, SUBDISTRICT_WORDS) != key:
                yield self._towns(places.find(stem(name)), scope), "seat"
        if scope.level == ADMIN1:
            yield self._over_the_border(everywhere, scope), "border"
            yield self._joined(name, scope), "alias"

    def _guessed(self, name: str, level: int, scope: Scope) -> Found:
        if level not in (ANY, TOWN) or scope.has_unknown_name:
            return
        places = self.gazetteer
        finest = {TOWN, ADMIN1, COUNTRY} if level == ANY else {TOWN}

        def accepts(row: int) -> bool:
            return places.level[row] in finest and self.scopes.holds(scope, row)

        for key in dict.fromkeys([fold(name), stem(name, TOWN_WORDS)]):
            if len(key) >= _TYPO_LENGTHS[scope.level]:
                matches = self.matcher.by_typo(key, accepts)
                towns = self._towns(matches, scope)
                if len(towns) < len(matches):
                    towns += self._rival_units(towns, matches, name, scope)
                yield towns, "typo"
        if scope.level == ADMIN1:
            matches = self.matcher.by_sound(name, scope.within[-1])
            yield self._towns(matches, scope), "sound"

    def _rival_units(
        self, towns: Matches, everywhere: Matches, name: str, scope: Scope
    ) -> Matches:
        """Free text may name a unit, which gives way to the city it is named for."""
        places = self.gazetteer

        def is_namesake(town: int, link: int, unit: int) -> bool:
            share = places.population[town] / max(places.population[unit], 1)
            if places.level[unit] == COUNTRY:
                return places.country[town] == unit and share > 0.5
            if places.admin1[town] == unit:
                return share > (0.02 if link == MAIN else 0.3)
            # A capital is often a unit of its own, inside the one named for it.
            return share > 0.3 and places.is_beside(town, unit, 2 * SAME_PLACE_KM)

        def gives_way(unit: int) -> bool:
            if places.level[unit] == ADMIN2:
                return bool(towns) and stem(name) == fold(name)
            # In "New York, NY" the state is already named.
            is_repeated = any(unit in units for units in scope.within)
            return any(is_repeated or is_namesake(*town, unit) for town in towns)

        return [
            (row, MAIN if places.level[row] <= ADMIN1 else link)
            for row, link in everywhere
            if places.level[row] < TOWN
            and self.scopes.holds(scope, row)
            and not gives_way(row)
        ]

    def _over_the_border(self, everywhere: Matches, scope: Scope) -> Matches:
        """Cities just outside the named unit, as Damascus is to Rif Dimashq."""
        places = self.gazetteer
        return [
            (row, link)
            for row, link in self._towns(everywhere, Scope())
            if places.population[row] >= _LARGE_CITY
            for unit in scope.within[-1]
            if places.country[row] == places.country[unit]
            and places.is_beside(row, unit, _BORDER_KM)
        ]

    def _joined(self, name: str, scope: Scope) -> Matches:
        """The first of neighbours named together, as in "Urbana-Champaign"."""
        places = self.gazetteer
        sides = _JOINS.split(name)[:2]
        if len(sides) < 2:
            return []
        first, second = (self._towns(places.find(fold(one)), scope) for one in sides)
        return [
            match
            for match in first
            if any(places.km(match[0], row) < SAME_PLACE_KM for row, _ in second)
        ]
