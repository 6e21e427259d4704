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

_MOST_QUALIFIERS = 5
_LONGEST_NAME = 200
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
        self.coded = cache(self._coded)
        self.large_units = cache(self._large_units)

    def split(self, names: Names) -> tuple[Qualifier, ...]:
        """A row's names from the finest to the coarsest, free text cut at commas."""
        city, *others = names.city.split(",")
        if names.place:
            # Next to a town's column, free text repeats the town or names a venue.
            text = names.place.split(",")[bool(city) :]
            others += [_POSTCODE.sub("", part) for part in text]
            # ISO's names, such as "Korea, Republic of", hold a comma.
            if names.place.endswith((" of", " of the")):
                others[-2:] = [",".join(others[-2:])]
        # A place column can hold a stray paragraph; only its ends may be names.
        del others[1:-_MOST_QUALIFIERS]
        parts = [(city.strip(), TOWN), *((part.strip(), ANY) for part in others)]
        parts += [(names.admin2, ADMIN2), (names.admin1, ADMIN1)]
        parts.append((names.country, COUNTRY))
        return tuple((name[:_LONGEST_NAME], level) for name, level in parts if name)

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

    def _coded(self, name: str) -> int:
        """The country that has this code or name, or 0."""
        return self.gazetteer.countries.get(country_code(name) or "", 0)

    def _large_units(self, name: str) -> list[int]:
        """The countries and admin-1 units of exactly this name."""
        places = self.gazetteer
        return [
            row for row, _ in places.find(fold(name)) if places.level[row] <= ADMIN1
        ]

    def _country(self, name: str) -> int:
        """The country that a country column means, or 0."""
        places = self.gazetteer
        if country := self.coded(name):
            return country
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

    def of_admin2_alone(self, qualifiers: tuple[Qualifier, ...]) -> Scope | None:
        """The named admin-2 unit whatever its admin-1, if the country has only one.

        Provinces are split and renamed, and files keep the old names.
        """
        if [level for _, level in qualifiers] != [ADMIN2, ADMIN1, COUNTRY]:
            return None
        country = self.read(qualifiers[2:])
        rows = frozenset(row for row, _ in self.units(qualifiers[0][0], ANY, country))
        if country.within and len({self.gazetteer.admin1[row] for row in rows}) == 1:
            return Scope((rows,), level=ADMIN1)
        return None

    def named_country(self, parts: tuple[Qualifier, ...], found_in: int) -> int:
        """The country that the row itself names, given the one it was found in."""
        places = self.gazetteer
        if not parts:
            return 0
        name, level = parts[-1]
        country = self.country(name) if level == COUNTRY else self.coded(name)
        if level == TOWN or not country:
            return 0
        # "Puerto Rico, USA" is ISO's PR, but Saint-Martin is also a town in France.
        territory = self.coded(parts[-2][0]) if len(parts) > 1 else 0
        if places.sovereign[territory] == country and (
            territory == found_in or len(parts) > 2 or parts[0][1] == ADMIN1
        ):
            return territory
        if level == COUNTRY or country == found_in:
            return country
        # Alone, Lebanon may be a town; after a comma, Georgia may be a state.
        is_sure = all(places.country[row] == country for row in self.large_units(name))
        return country if is_sure and level == ANY and len(parts) > 1 else 0
