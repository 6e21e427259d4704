"""Choosing among the places that fit a name, or declining to."""

import math

import numpy as np

from cellday.common.geometry import cell_id
from cellday.places.index import Gazetteer
from cellday.places.matching import Matches
from cellday.places.options import Area
from cellday.places.records import ADMIN1, ADMIN2, MAIN, SAME_PLACE_KM, TOWN, Answer
from cellday.places.scopes import Scope, Scopes

# Another name of a place may be an old or a foreign one, so it counts for less, and
# for next to nothing against a town of that very name in the same admin-1 unit.
_ALIAS_WEIGHT = 0.02
_LOCAL_ALIAS_WEIGHT = 0.001
_POST_OFFICE_WEIGHT = 4
# A town this large is believed over a doubtful county or code.
_WELL_KNOWN = 100_000
_COUNTY_REACH_KM = 50


class Chooser:
    """Homonyms resolve in the named units, then in the area, then by population."""

    def __init__(self, scopes: Scopes, area: Area | None) -> None:
        self.scopes = scopes
        self.gazetteer = scopes.gazetteer
        self._has_area = area is not None
        self._is_in_area = _inside(self.gazetteer, area).data

    def choose(self, matches: Matches, method: str, scope: Scope) -> Answer | None:
        """None when no match will do, and an empty answer when several might."""
        places = self.gazetteer
        matches = [one for one in matches if not math.isnan(places.latitude[one[0]])]
        is_guess = method in ("typo", "sound") or scope.has_unknown_name
        if scope.hints:
            matches = self._hinted(matches, scope.hints)
        if not matches:
            return None
        row, link = matches[0]
        is_ambiguous = needs_area = False
        if len(matches) > 1:
            inside = [one for one in matches if self._is_in_area[one[0]]] or matches
            sizes = self._sizes(inside, scope)
            row, link = inside[sizes.index(max(sizes))]
            is_ambiguous = any(self._is_elsewhere(row, other) for other, _ in matches)
            needs_area = len({places.country[other] for other, _ in matches}) > 1
            # A guess stands only without a rival of like size.
            if is_guess and any(
                size > max(sizes) / 10 and self._is_elsewhere(row, other)
                for size, (other, _) in zip(sizes, inside, strict=True)
            ):
                return Answer(needs_area=needs_area)
        if self._may_mean_us_state(row, scope):
            needs_area = True
            if self._has_area and not self._is_in_area[row]:
                return None
        if method == "exact" and places.level[row] == TOWN and link != MAIN:
            method = "alias"
        if method in ("exact", "alias") and places.is_postal[row]:
            method = "postal"
        return Answer(
            places.latitude[row],
            places.longitude[row],
            # A district that the gazetteer lacks stands at the town it is named for.
            ADMIN2 if method == "seat" else places.level[row],
            method,
            None,
            row,
            places.country[row],
            is_ambiguous,
            needs_area,
        )

    def _may_mean_us_state(self, row: int, scope: Scope) -> bool:
        """Whether a small place was found abroad under a US state's code or name.

        "Hillcrest, CA" is more likely a Californian place that the gazetteer lacks
        than the village in Canada, unless the study is about Canada.
        """
        places = self.gazetteer
        if not scope.within or places.population[row] >= _WELL_KNOWN:
            return False
        us = places.countries["US"]
        return places.country[row] != us and any(
            places.country[unit] == us and places.level[unit] == ADMIN1
            for unit in scope.within[0]
        )

    def _is_elsewhere(self, one: int, other: int) -> bool:
        return self.gazetteer.km(one, other) > SAME_PLACE_KM

    def _sizes(self, matches: Matches, scope: Scope) -> list[float]:
        places = self.gazetteer
        is_local = scope.level == ADMIN1
        alias_weight = _LOCAL_ALIAS_WEIGHT if is_local else _ALIAS_WEIGHT
        return [
            (places.population[row] + 100)
            * (1 if link == MAIN else alias_weight)
            * (_POST_OFFICE_WEIGHT if is_local and places.has_office[row] else 1)
            for row, link in matches
        ]

    def _hinted(self, matches: Matches, hints: frozenset[int]) -> Matches:
        """Matches in the named county, or else those that it does not rule out."""
        places = self.gazetteer
        return [one for one in matches if self.scopes.lies_in(hints, one[0])] or [
            (row, link)
            for row, link in matches
            if places.population[row] >= _WELL_KNOWN
            or any(
                not len(places.towns_in(unit))
                or places.is_beside(row, unit, _COUNTY_REACH_KM)
                for unit in hints
            )
        ]


def _inside(gazetteer: Gazetteer, area: Area | None) -> np.ndarray:
    if area is None:
        return np.ones(len(gazetteer.level), bool)
    if area.countries:
        rows = [gazetteer.countries[code] for code in area.countries]
        return np.isin(gazetteer.array("country"), rows)
    north, east = (gazetteer.array(axis) for axis in ("latitude", "longitude"))
    return np.isin(cell_id(np.nan_to_num(north), np.nan_to_num(east)), area.gids)
