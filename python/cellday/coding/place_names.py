"""The gazetteer's names, keyed for looking up word by word."""

import re
from bisect import bisect_left, bisect_right
from functools import cache
from typing import NamedTuple

from cellday.coding.name_index import key_of, name_index
from cellday.coding.recipe import HOME
from cellday.common.settings import Settings, read_settings
from cellday.places import admin1_units
from cellday.places.countries import countries

# A town with this share of its namesake unit's people is what the name means.
_SHARE_OF_UNIT = 0.05
# The gazetteer's other names of a town are mostly old, foreign or rare.
_RARE_NAME = 0.02
_LISTED_POPULATION = 10**9
KINDS = ("country", "admin1", "admin2", "town")
_COMPASS = ("north", "south", "east", "west", "central")


class PlaceWords(Settings):
    names: dict[str, list[str]]
    landmarks: dict[str, list[str]]
    acronyms: dict[str, str]
    demonyms: dict[str, str]
    leads: str
    loose_leads: str
    crowds: str
    labelled: str
    sites: str
    turns_to_cause: str
    claims: str
    speakers: str
    about: str
    widespread: str
    affairs: str
    not_after: str
    not_before: str
    not_places: str
    causes: str
    personal_names: str
    states: dict[str, str]


class Candidate(NamedTuple):
    """A place that a name can mean. `kind` is one of `KINDS`."""

    main_name: str
    kind: str
    admin1: str | None
    country: str
    size: float
    """The population, or a small part of it if the place is rarely called so."""
    point: tuple[float, float] | None = None
    """Latitude and longitude of a town that is no district of a city."""

    def holds(self, other: "Candidate") -> bool:
        """Whether this is a unit that the other place may lie in."""
        return (
            self.kind != "town"
            and self.country == other.country
            and self.admin1 in (None, other.admin1)
        )


class PlaceNames:
    """Every name, and every start of one."""

    def __init__(self) -> None:
        self.words = read_settings(PlaceWords, HOME / "place_words.yml")
        index = name_index()
        is_name = index["kind"].is_valid()
        self._table = index.filter(is_name).combine_chunks()
        self._sorted_keys: list[str] = self._table["key"].to_numpy().tolist()
        self._found: dict[str, tuple[Candidate, ...]] = {}
        for place, names in (
            *self.words.names.items(),
            *self.words.landmarks.items(),
        ):
            town, admin1, country = place.split(", ")
            known = (one for one in self.candidates(key_of(town)) if one.point)
            point = next((one.point for one in known if one.admin1 == admin1), None)
            meant = Candidate(town, "town", admin1, country, _LISTED_POPULATION, point)
            for key in map(key_of, names):
                others = (one for one in self.candidates(key) if one[:4] != meant[:4])
                self._found[key] = (meant, *others)
        for word, country in self.words.demonyms.items():
            nation = Candidate(word, "country", None, country, _LISTED_POPULATION)
            self._found |= dict.fromkeys([key_of(word), key_of(f"{word}s")], (nation,))
        units = admin1_units().to_pylist()
        self.admin1_names = {unit["admin1_id"]: unit["name"] for unit in units}
        self.states = {
            short.upper(): name for short, name in self.words.states.items()
        } | {
            unit["admin1_id"][-2:]: unit["name"]
            for unit in units
            if unit["country"] == "US"
        }
        self.capitals = self._add_capitals()
        self.landmarks = {
            key_of(name) for names in self.words.landmarks.values() for name in names
        }
        self.keys = {*self._sorted_keys, *self._found}
        self.starts = {
            *index["key"].filter(index["kind"].is_null()).to_numpy(),
            *(
                key[: gap.start()]
                for key in self._found
                for gap in re.finditer(" ", key)
            ),
        }

    def _add_capitals(self) -> set[Candidate]:
        """The capitals, which also answer to "Serbia's capital" and the like."""
        capitals = {}
        for code, country in countries().items():
            namesakes = self.candidates(key_of(country.capital))
            towns = [one for one in namesakes if one.point and one.country == code]
            if towns:
                capitals[code] = towns[0]
                # Georgia's capital may be Atlanta.
                if country.name not in self.states.values():
                    for name in (
                        f"{country.name} capital",
                        f"capital of {country.name}",
                    ):
                        self._found[key_of(name)] = (towns[0],)
        for word, code in self.words.demonyms.items():
            # The Scottish capital is not the British one.
            if code in capitals and code != "GB":
                self._found[key_of(f"{word} capital")] = (capitals[code],)
        return set(capitals.values())

    def candidates(self, key: str) -> tuple[Candidate, ...]:
        """The places of this name, the largest first."""
        if key not in self._found:
            if not (found := self._named(key)):
                return ()
            side, _, rest = key.partition(" ")
            if side in _COMPASS:
                # East London is a city in South Africa, and more often part of London.
                size, codes = found[0].size, {one.country for one in found}
                found += [
                    one
                    for one in self.candidates(rest)[:1]
                    if one.point and one.size > size and one.country not in codes
                ]
            self._found[key] = tuple(sorted(found, key=_by_size))
        return self._found[key]

    def _named(self, key: str) -> list[Candidate]:
        best: dict[tuple[str | None, ...], Candidate] = {}
        start = bisect_left(self._sorted_keys, key)
        for row in self._table[
            start : bisect_right(self._sorted_keys, key)
        ].to_pylist():
            main = key_of(row["main_name"])
            # Hull is the usual name of Kingston upon Hull, and Londonderry of Derry.
            is_usual = f" {key} " in f" {main} " or key.endswith(main)
            is_usual |= row["kind"] == "country"
            point = row["latitude_first"], row["longitude_first"]
            place = Candidate(
                row["main_name"],
                row["kind"],
                row["admin1"],
                row["country"],
                (row["population"] or 0) * (1 if is_usual else _RARE_NAME),
                None if point[0] is None else point,
            )
            # The lookup takes the largest of a unit's namesakes.
            best[place[:4]] = min(best.get(place[:4], place), place, key=_by_size)
        # Wales is also listed as a name of its country, which would let in all of it.
        states = {one.country for one in best.values() if _is_state_called(one, key)}
        found = [
            one
            for one in sorted(best.values(), key=_by_size)
            if not (one.kind == "country" and one.country in states)
            or key_of(one.main_name) == key
        ]
        return [
            one
            for one in found
            if one.kind == "town" or not any(_hides(town, one) for town in found)
        ]


def _by_size(place: Candidate) -> tuple[float, str]:
    return -place.size, str(place)


def _is_state_called(place: Candidate, key: str) -> bool:
    return place.kind == "admin1" and key_of(place.main_name) == key


def _hides(town: Candidate, unit: Candidate) -> bool:
    # Singapore is a town, but Guatemala is not Guatemala City.
    return (
        town.kind == "town"
        and (unit.kind != "country" or town.main_name == unit.main_name)
        and unit.holds(town)
        and town.size >= _SHARE_OF_UNIT * unit.size
    )


place_names = cache(PlaceNames)
