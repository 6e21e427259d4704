"""The keys on which admin names agree."""

from functools import cache

from cellday.places.index import Gazetteer
from cellday.places.records import ADMIN1, MAIN, TOWN
from cellday.places.spelling import fold, stem


class UnitNames:
    """Reads admin names without guessing: a typo agrees only with itself."""

    def __init__(self, gazetteer: Gazetteer) -> None:
        self.gazetteer = gazetteer
        self._labels = gazetteer.places["label"]
        self._units = cache(self._find_units)

    def _find_units(self, name: str, level: int) -> tuple[str, list[tuple[int, int]]]:
        places = self.gazetteer
        short = stem(name)
        matches = places.find(short)
        if fold(name) != short:
            matches += places.find(fold(name))
        units = [
            (row, link)
            for row, link in matches
            if places.level[row] == level
            or (level == ADMIN1 and places.level[row] < TOWN and places.sovereign[row])
        ]
        return short, units

    def read(self, name: str, level: int, country: int, admin1: int) -> tuple[str, int]:
        """The name's key, and the unit that it means in this country, or 0.

        Only a name that several units share, as Washington and Western Australia do
        WA, takes its key from where the event is.
        """
        places = self.gazetteer
        short, units = self._units(name, level)
        if not units:
            return short, 0
        key = fold(name)
        whole = {row for row, _ in places.find(key)} if len(units) > 1 else ()

        def fit(match: tuple[int, int]) -> tuple[bool, bool, bool, bool, int]:
            row, link = match
            return (
                places.country[row] == country,
                level != ADMIN1 and places.admin1[row] == admin1,
                row in whole,
                link == MAIN,
                places.population[row],
            )

        row, _ = max(units, key=fit) if len(units) > 1 else units[0]
        is_here = places.country[row] == country and places.level[row] == level
        return self._labels[row].as_py(), row * is_here
