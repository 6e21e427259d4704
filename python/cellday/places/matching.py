"""Which places a misspelt or differently romanised name may stand for."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cellday.places.index import Gazetteer
from cellday.places.records import MAIN, TOWN
from cellday.places.spelling import sounds

Matches = list[tuple[int, int]]

# Short names of small places differ by one letter far too often to be typos.
_SHORT_NAME = 6
_SMALL_TOWN = 10_000
# A key of this length is still recognisable after a further slip.
_LONG_SOUND = 9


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
        places = self.gazetteer
        found = []
        for other in places.similar_keys(key):
            if OSA.distance(key, other) != 1 or _digits(key) != _digits(other):
                continue
            least = _least_population(key, other)
            found += [
                (row, link)
                for row, link in places.find(other)
                if accepts(row)
                and (places.population[row] >= least or places.level[row] < TOWN)
            ]
        return found

    def by_sound(self, name: str, units: frozenset[int]) -> Matches:
        """The towns of these admin units that are romanised alike, or nearly so."""
        [key] = sounds([name])
        tables = [self._sounds(unit) for unit in units]
        rows = [row for towns, _ in tables for row in towns.get(key, ())]
        if not rows and len(key) >= _LONG_SOUND and key.isascii():
            rows = [
                row
                for towns, keys in tables
                for other, *_ in process.extract(
                    key, keys[key[0]], scorer=OSA.distance, score_cutoff=1
                )
                if _digits(key) == _digits(other)
                for row in towns[other]
            ]
        return [(row, MAIN) for row in rows if len(key) > 2]

    def _list_sounds(
        self, unit: int
    ) -> tuple[dict[str, list[int]], dict[str, list[str]]]:
        """A unit's towns by sound, and those sounds by first letter."""
        rows = self.gazetteer.towns_in(unit)
        towns, keys = defaultdict(list), defaultdict(list)
        listed = self.gazetteer.places["sound"].take(rows).to_pylist()
        for row, key in zip(rows.tolist(), listed, strict=True):
            towns[key].append(row)
        for key in towns:
            keys[key[:1]].append(key)
        return towns, keys


def _least_population(key: str, other: str) -> int:
    """How large a town named `other` must be for `key` to pass as a slip for it."""
    if len(key) == len(other) and sorted(key) == sorted(other):
        return 0 if len(key) > 4 else _SMALL_TOWN
    is_short = len(key) <= _SHORT_NAME
    # People seldom get the first letter wrong: Hamden is not Camden.
    if key[0] != other[0]:
        return 10 * _SMALL_TOWN if is_short else _SMALL_TOWN
    return _SMALL_TOWN if is_short and (len(key) == len(other) or len(key) < 5) else 0


def _digits(key: str) -> str:
    return "" if key.isalpha() else "".join(filter(str.isdigit, key))
