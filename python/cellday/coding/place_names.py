"""The gazetteer's names, keyed for looking up word by word."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from cellday.coding.recipe import HOME
from cellday.common.settings import Settings, read_settings
from cellday.places import admin1_units, town_names
from cellday.places.spelling import words

# A town with this share of its namesake unit's people is what the name means.
_SHARE_OF_UNIT = 0.05
_LISTED_POPULATION = 10**9


class PlaceWords(Settings):
    names: dict[str, list[str]]
    landmarks: dict[str, list[str]]
    prepositions: str
    prepositional_phrases: str
    not_after: str
    not_before: str
    common_words: str
    personal_names: str
    states: dict[str, str]


class Candidate(NamedTuple):
    """A place that a name can mean. `kind` is town, admin1 or country."""

    main_name: str
    kind: str
    admin1: str | None
    country: str
    population: int
    is_main: bool


@lru_cache(maxsize=50_000)
def key_of(name: str) -> str:
    """A name's folded words. The extra word has a lone `Saint` cut short as well."""
    return " ".join(words(name.replace("'s", "") + " x")[:-1])


class PlaceNames:
    """Every name, and every start of one."""

    def __init__(self) -> None:
        self.words = read_settings(PlaceWords, HOME / "place_words.yml")
        self._table = town_names().select(["name", *Candidate._fields])
        self._rows: dict[str, list[int]] = {}
        for row, name in enumerate(self._table["name"].to_pylist()):
            self._rows.setdefault(key_of.__wrapped__(name), []).append(row)
        self._found: dict[str, list[Candidate]] = {}
        for listed, is_main in (
            (self.words.names, True),
            (self.words.landmarks, False),
        ):
            for place, names in listed.items():
                town, admin1, country = place.split(", ")
                meant = Candidate(
                    town, "town", admin1, country, _LISTED_POPULATION, is_main
                )
                for key in map(key_of, names):
                    self._found[key] = [meant, *self.candidates(key)]
        self.keys = {*self._rows, *self._found}
        self.starts = {
            key[: gap.start()] for key in self.keys for gap in re.finditer(" ", key)
        }
        self.states = {
            short.upper(): name for short, name in self.words.states.items()
        } | {
            unit["admin1_id"][-2:]: unit["name"]
            for unit in admin1_units().to_pylist()
            if unit["country"] == "US"
        }

    def candidates(self, key: str) -> list[Candidate]:
        """The places of this name."""
        if key not in self._rows and key not in self._found:
            return []
        if key not in self._found:
            rows = self._table.take(self._rows[key]).drop_columns("name").to_pylist()
            found = [Candidate(**row) for row in rows]
            self._found[key] = [
                one for one in found if not any(_hides(town, one) for town in found)
            ]
        return self._found[key]


def _hides(town: Candidate, unit: Candidate) -> bool:
    return (
        town.kind == "town" != unit.kind
        and town.is_main
        and town.country == unit.country
        and unit.admin1 in (None, town.admin1)
        and town.population >= _SHARE_OF_UNIT * unit.population
    )


place_names = cache(PlaceNames)
