"""The names around a place's own: which units they mean, and what lies in them."""

import re
from functools import cache
from typing import NamedTuple

from cellday.places.countries import country_code
from cellday.places.index import Gazetteer
from cellday.places.matching import Matcher, Matches
from cellday.places.records import ADMIN1, ADMIN2, COUNTRY, TOWN, Names
from cellday.places.spelling import fold, stem

# A name with the level that its column gives it, or ANY in free text.
Qualifier = tuple[str, int]
ANY = -1

_POSTCODE = re.compile(r"(^|\s)\d{5}(-\d{4})?$")


class Scope(NamedTuple):
    """A place must lie in one unit of each of `within`, and may lie in `hints`."""

    within: tuple[frozenset[int], ...] = ()
    hints: frozenset[int] = frozenset()
    level: int = ANY
    has_unknown_name: bool = False


class Scopes:
    """Reads qualifiers, remembering each: a file has few of them."""

    def __init__(self, gazetteer: Gazetteer, matcher: Matcher) -> None:
        self.gazetteer = gazetteer
        self.matcher = matcher
        self.read = cache(self._read)
        self.units = cache(self._units)
        self.country = cache(self._country)

    def split(self, names: Names) -> tuple[Qualifier, ...]:
        """A row's names from the finest to the coarsest, free text cut at commas."""
        text = [_POSTCODE.sub("", part).strip() for part in names.place.split(",")]
        own = [part.strip() for part in names.city.split(",")]
        parts = [(own[0], TOWN), *((part, ANY) for part in own[1:])]
        # Next to a town's column, free text repeats the town or names a venue in it.
        parts += [(part, ANY) for part in text[bool(names.city) :]]
        parts += [(names.admin2, ADMIN2), (names.admin1, ADMIN1)]
        return tuple(part for part in [*parts, (names.country, COUNTRY)] if part[0])

    def holds(self, scope: Scope, row: int) -> bool:
        for units in scope.within:  # noqa: SIM110 (a generator is twice as slow)
            if not self.lies_in(units, row):
                return False
        return True

    def lies_in(self, units: frozenset[int], row: int) -> bool:
        places = self.gazetteer
        return (
            places.admin1[row] in units
            or places.country[row] in units
            or places.admin2[row] in units
        )

    def _country(self, name: str) -> int:
        """The country that a country column means, or 0."""
        places = self.gazetteer
        if code := country_code(name):
            return places.countries[code]
        key = fold(name)
        found = self.matcher.by_typo(key, lambda row: places.level[row] == COUNTRY)
        rows = {row for row, _ in found}
        return rows.pop() if len(rows) == 1 and len(key) > 5 else 0

    def _units(self, name: str, level: int, scope: Scope) -> Matches:
        """The units in `scope` that have this name, or failing that nearly so."""
        places = self.gazetteer
        if level == COUNTRY and (country := self.country(name)):
            return [(country, 0)]

        def accepts(row: int) -> bool:
            own = places.level[row]
            if own == COUNTRY and level != ADMIN2 and places.sovereign[row]:
                return self.holds(scope, row) or (
                    scope.level == COUNTRY and self.holds(scope, places.sovereign[row])
                )
            is_level = own in (ADMIN1, ADMIN2) or (own == COUNTRY and level == ANY)
            return is_level and self.holds(scope, row)

        key, short = fold(name), stem(name)
        found = [match for match in places.find(key) if accepts(match[0])]
        if not found and short != key:
            found = [match for match in places.find(short) if accepts(match[0])]
        if not found and len(short) > (4 if scope.within else 6):
            found = self.matcher.by_typo(short, accepts)
        if level in (ADMIN1, ADMIN2):
            # Files and GeoNames can differ on which level is a country's first.
            is_first = level == ADMIN1
            own = [one for one in found if (places.level[one[0]] <= ADMIN1) == is_first]
            return own or found
        return found

    def _read(self, qualifiers: tuple[Qualifier, ...]) -> Scope:
        if not qualifiers:
            return Scope()
        places = self.gazetteer
        name, level = qualifiers[0]
        scope = self.read(qualifiers[1:])
        rows = frozenset(row for row, _ in self.units(name, level, scope))
        if level == ANY and not scope.within:
            # Of Georgia the state and Georgia the country, neither is a county.
            rows = frozenset(row for row in rows if places.level[row] < ADMIN2) or rows
        if not rows and level != COUNTRY and scope.level < ADMIN1:
            # A province often goes by its capital's name, and a district by its city's.
            rows = frozenset(
                places.admin1[row]
                for row, _ in places.find(stem(name))
                if places.population[row] >= 50_000 and self.holds(scope, row)
            ) - {0}
        if not rows:
            is_lost = scope.level < ADMIN1 and (level != ADMIN2 or not scope.within)
            return scope._replace(has_unknown_name=scope.has_unknown_name or is_lost)
        levels = {places.level[row] for row in rows}
        if scope.within and (levels == {ADMIN2} or level == ADMIN2):
            return scope._replace(hints=rows)
        if levels == {COUNTRY}:
            return scope._replace(within=(rows,), level=COUNTRY)
        return scope._replace(within=(*scope.within, rows), level=ADMIN1)

    def named_country(self, parts: tuple[Qualifier, ...], found_in: int) -> int:
        """The country that the row itself names, given the one it was found in."""
        places = self.gazetteer
        if not parts:
            return 0
        name, level = parts[-1]
        if level == COUNTRY and (country := self.country(name)):
            for units in self.read(parts[-2:]).within[:1]:
                if len(units) == 1 and places.level[min(units)] == COUNTRY:
                    return min(units)
            return country
        code = country_code(name)
        if not code or level == TOWN:
            return 0
        country = places.countries[code]
        if country == found_in:
            return country
        # Alone, Lebanon may be a town; after a comma, Georgia may be a state.
        rivals = (row for row, _ in self.units(name, ANY, Scope()))
        is_sure = len(parts) > 1 and all(places.level[row] != ADMIN1 for row in rivals)
        return country if is_sure and level == ANY and not found_in else 0
