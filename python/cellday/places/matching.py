"""Which keys a misspelt or differently romanised name may stand for."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache

from rapidfuzz.distance import OSA

from cellday.places.index import Gazetteer
from cellday.places.records import MAIN
from cellday.places.spelling import sounds

Matches = list[tuple[int, int]]


class Matcher:
    """Inexact look-ups. Each gives places with how the key belongs to them."""

    def __init__(self, gazetteer: Gazetteer) -> None:
        self.gazetteer = gazetteer
        self._sounds = cache(self._list_sounds)

    def by_typo(self, key: str, accepts: Callable[[int], bool]) -> Matches:
        """Places one slip away: a letter added, dropped, changed or swapped."""
        # In scripts without vowels, or with a sign for a word, one sign is no slip.
        if not key.isascii():
            return []
        return [
            (row, link)
            for other in self.gazetteer.similar_keys(key)
            if OSA.distance(key, other, score_cutoff=1) == 1
            and _digits(key) == _digits(other)
            for row, link in self.gazetteer.find(other)
            if accepts(row)
        ]

    def by_sound(self, name: str, units: frozenset[int]) -> Matches:
        """The towns of these admin-1 units that are romanised alike."""
        [key] = sounds([name])
        return [
            (row, MAIN) for unit in units for row in self._sounds(unit).get(key, ())
        ]

    def _list_sounds(self, unit: int) -> dict[str, list[int]]:
        rows = self.gazetteer.towns_in(unit)
        towns = defaultdict(list)
        keys = self.gazetteer.places["sound"].take(rows).to_pylist()
        for row, key in zip(rows.tolist(), keys, strict=True):
            towns[key].append(row)
        return towns


def _digits(key: str) -> str:
    return "" if key.isalpha() else "".join(filter(str.isdigit, key))
