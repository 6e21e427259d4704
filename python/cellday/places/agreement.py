"""The keys on which admin names agree."""

from functools import cache

from cellday.places.index import Gazetteer
from cellday.places.matching import Matches
from cellday.places.records import ADMIN1, MAIN, TOWN
from cellday.places.spelling import fold_and_stem


class UnitNames:
    """Reads admin names without guessing: a typo agrees only with itself."""

    def __init__(self, gazetteer: Gazetteer) -> None:
        self.gazetteer = gazetteer
        self._labels = gazetteer.places["label"]
        self._units = cache(self._find_units)

    def _find_units(self, name: str, level: int) -> tuple[str, Matches, Matches]:
        """The name's stem, the units that it may mean, and the matches of it whole."""
        places = self.gazetteer
        key, short = fold_and_stem(name)
        whole = places.find(key)
        matches = whole if key == short else whole + places.find(short)
        units = [
            (row, link)
            for row, link in matches
            if places.level[row] == level
            or (level == ADMIN1 and places.level[row] < TOWN and places.sovereign[row])
        ]
        return short, units, whole

    def read(self, name: str, level: int, country: int, admin1: int) -> tuple[str, int]:
        """The name's key, and the unit that it means in this country, or 0.

        Only a name that several units share, as Washington and Western Australia do
        WA, takes its key from where the event is.
        """
        places = self.gazetteer
        short, units, whole = self._units(name, level)
        if not units:
            return short, 0

        def fit(match: tuple[int, int]) -> tuple[bool, bool, bool, bool, int]:
            row, link = match
            return (
                places.country[row] == country,
                level != ADMIN1 and places.admin1[row] == admin1,
                match in whole,
                link == MAIN,
                places.population[row],
            )

        row, _ = max(units, key=fit) if len(units) > 1 else units[0]
        is_here = places.country[row] == country and places.level[row] == level
        return self._labels[row].as_py(), row * is_here
