"""The places that a text names."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cellday.coding.place_names import Candidate, key_of, place_names

_WORD = r"(?:(?:[A-Z]\.){2,}|[^\W\d_]+(?:'(?!s\b)[^\W\d_]+)?)"
# Tweets are often in lower case, so any word after `in` is tried too.
_FIRST_WORD = re.compile(rf"\b(?:(?![a-z])|(?<=\bin )){_WORD}")
_NEXT_WORD = re.compile(rf"(?:'s)?(?:[ -]|(?<=\b[SMF]t)\. )({_WORD})")
_QUALIFIER = re.compile(
    r"(,? )((?:[A-Z]\.){1,2}[A-Z]?[a-z]*|[A-Z][A-Za-z]{1,4}\b)(\.?)"
)
_CAPITALISED_BEFORE = re.compile(r"[a-z,] [A-Z][a-z]+ $")
_LOWER_CASE_WORD = re.compile(r"\b[a-z]{5}")
_CONTEXT = 60

# How many people a place needs for its name to be believed.
_AFTER_PREPOSITION = 2_000
_IN_DOUBT = 50_000
_UNAIDED = 100_000
# How much larger a homonym must be to beat one in a named or preferred unit.
_NAMED_ADMIN1, _NAMED_COUNTRY, _ALIAS = 100, 30, 0.02


class Mention(NamedTuple):
    start: int
    place: Candidate
    is_setting: bool
    """Whether the words around it say that something happened there."""


class Name(NamedTuple):
    start: int
    end: int
    key: str


class MentionFinder:
    """Finds the gazetteer's names, and tells places from words and people."""

    def __init__(self) -> None:
        self.names = place_names()
        words = self.names.words
        leads = "|".join([*words.prepositions.split(), words.prepositional_phrases])
        self._preposition = re.compile(rf"(?i)\b(?:{leads})(?: the)? $")
        self._not_after = re.compile(rf"\b(?:{words.not_after}) $")
        self._not_before = set(words.not_before.split())
        self._common = set(words.common_words.split())
        self._personal = set(words.personal_names.split())

    def find(
        self,
        text: str,
        prefer: Collection[str] = (),
        entities: Sequence[tuple[int, int]] | None = None,
    ) -> list[Mention]:
        """The places in order. With `entities`, only the names that start in one."""
        names = list(self._names(text))
        believed: list[tuple[Name, list[Candidate], bool]] = []
        taken_to = listed_to = -_CONTEXT
        for name, following in zip(names, [*names[1:], None], strict=False):
            if name.start < taken_to:
                continue
            if entities is not None and not any(
                start <= name.start < end for start, end in entities
            ):
                continue
            places, end = self._qualified(text, name, following)
            is_setting = bool(places)
            if not places and name.key not in self._common:
                is_listed = name.start - listed_to < 7 and (
                    text[listed_to : name.start] in (", ", " and ", ", and ")
                )
                places, is_led = self._unqualified(
                    text, name, is_listed, entities is not None
                )
                is_setting = is_led or (is_listed and believed[-1][2])
            if places:
                believed.append((name, places, is_setting))
                taken_to = listed_to = end + text.startswith(".,", end)

        if not believed:
            return []
        units = [max(places, key=_size) for _, places, _ in believed]
        admin1s = {unit.admin1 for unit in units if unit.kind == "admin1"}
        countries = {
            *prefer,
            *(unit.country for unit in units if unit.kind == "country"),
        }

        def likelihood(place: Candidate) -> float:
            if place.admin1 in admin1s:
                return _size(place) * _NAMED_ADMIN1
            return _size(place) * (_NAMED_COUNTRY if place.country in countries else 1)

        return [
            Mention(name.start, max(places, key=likelihood), is_setting)
            for name, places, is_setting in believed
        ]

    def _names(self, text: str) -> Iterator[Name]:
        """The longest name at each word, without overlaps."""
        keys, starts = self.names.keys, self.names.starts
        taken_to = 0
        for word in _FIRST_WORD.finditer(text):
            start, end = word.span()
            key = key_of(word[0])
            name = Name(start, end, key) if key in keys else None
            while key in starts and (following := _NEXT_WORD.match(text, end)):
                end = following.end()
                key = key_of(text[start:end])
                if key in keys and (word[0].islower() or not following[1].islower()):
                    name = Name(start, end, key)
            # A common word matters only before a state or country.
            if (
                name
                and name.key in self._common
                and text[name.end : name.end + 1] != ","
            ):
                continue
            if name and start >= taken_to:
                taken_to = name.end
                yield name

    def _qualified(
        self, text: str, name: Name, following: Name | None
    ) -> tuple[list[Candidate], int]:
        """The towns that fit a state or country written after the name, and its end."""
        places = self.names.candidates(name.key)
        if short := _QUALIFIER.match(text, name.end):
            comma, letters, stop = short.groups()
            state = self.names.states.get(letters.replace(".", "").upper())
            # Without its comma, IN or OR after a name is more often a word.
            is_state = (comma == ", " and (stop or letters.isupper())) or (
                letters.isupper()
                and letters not in ("IN", "OR", "ME", "OK", "HI", "OH")
            )
            towns = [
                one for one in places if one.kind == "town" and one.admin1 == state
            ]
            if state and is_state and towns:
                return towns, short.end(2)
        if not following or text[name.end : following.start] != ", ":
            return [], name.end
        units = self.names.candidates(following.key)
        # In "Boston, New York and Chicago", New York is no state.
        is_also_town = max(units, key=_size).kind == "town"
        least = max(one.population for one in places) / 20 if is_also_town else 0
        towns = [
            town
            for town in places
            for unit in units
            if town.kind == "town" != unit.kind
            and town.country == unit.country
            and unit.admin1 in (None, town.admin1)
            and town.population >= least
        ]
        return towns, following.end if towns else name.end

    def _unqualified(
        self, text: str, name: Name, is_listed: bool, is_entity: bool
    ) -> tuple[list[Candidate], bool]:
        """The places large enough to believe, and whether a preposition leads in."""
        places = self.names.candidates(name.key)
        before = text[max(name.start - _CONTEXT, 0) : name.start]
        after = following[1] if (following := _NEXT_WORD.match(text, name.end)) else ""
        is_led = bool(self._preposition.search(before[-20:]))
        if before.endswith(" at ") and text.startswith("'s", name.end):
            is_led = False  # Anger at Beijing's plan.
        if after.lower() == "state" or before.lower().endswith("state of "):
            return [place for place in places if place.kind == "admin1"], is_led
        if after in self._not_before or self._not_after.search(before):
            return [], False
        if is_entity:
            return places, is_led
        # In a headline every word has a capital, so a capital is no sign.
        rest = text[name.start : name.end + _CONTEXT].partition("\n")[0]
        is_headline = not _LOWER_CASE_WORD.search(before.rpartition("\n")[2] + rest)
        if is_led or is_listed:
            is_in_doubt = (
                is_listed
                or is_headline
                or text[name.start].islower()
                or after[:1].isupper()
                or before.endswith("the ")
            )
            least = _IN_DOUBT if is_in_doubt else _AFTER_PREPOSITION
            return [place for place in places if _size(place) >= least], is_led
        is_surname = not is_headline and _CAPITALISED_BEFORE.search(before)
        if is_surname or name.key in self._personal:
            return [], False
        return [
            one for one in places if one.is_main and one.population >= _UNAIDED
        ], False


def _size(place: Candidate) -> float:
    return place.population * (1 if place.is_main else _ALIAS)
