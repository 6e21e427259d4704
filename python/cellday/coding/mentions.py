"""The names in a text that may be places, and what the words around each say."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, IntEnum
from typing import NamedTuple

from cellday.coding.name_index import key_of
from cellday.coding.place_names import Candidate, place_names

_WORD = r"(?:(?:[A-Z]\.){2,}|[^\W\d_]+(?:'(?!s\b)[^\W\d_]+)?)"
# Tweets are often in lower case, so any word after `in` is tried too.
_FIRST_WORD = re.compile(rf"\b(?:(?![a-z])|(?<=\bin )|(?=capital of )){_WORD}")
_NEXT_WORD = re.compile(rf"(?:'s)?(?:[ -]|(?<=\b[SMF]t)\. )({_WORD})")
_QUALIFIER = re.compile(
    r"(,? )((?:[A-Z]\.){1,2}[A-Z]?[a-z]*|[A-Z][A-Za-z]{1,4}\b)(\.?)"
)
_CAPITALISED_BEFORE = re.compile(r"[a-z,] [A-Z][a-z]+ $")
_LOWER_CASE_WORD = re.compile(r"\b[a-z]{5}")
# LEEDS (Reuters) -, or Leeds:, at the start of a line.
_DATELINE = re.compile(r"(?:,[^:(—\n]{2,20})? ?(?:\(\w+\)|[—–:]|--? )")
# What may stand between a name and its noun: Leeds anti-war protest, Leeds BLM march.
_MODIFIERS = (
    r"(?:'s)?(?: (?:\w+-[\w-]+|['‘“\"][^'”\"\n]{{3,30}}['”\"]{capitals})){{0,2}} "
)
_MANY_OF = re.compile(r"(?i)(?:thousands|hundreds|dozens|scores|crowds?|groups?) of $")
# In Victory Square, Bucharest, on Sunday.
_SITE_BEFORE = re.compile(
    r"\b(?:in|at|on|near|outside) (?:the )?(?:[A-Z][\w']+ ){0,3}(?!\w+day)[A-Z]\w+, $"
)
_END_OF_ADDRESS = re.compile(r"[,.;\n]|$| (?:on|at|to|in|for|after|as|and)\b")
_LINKING_WORD = re.compile(
    r"(?i) (?:an?|the|to|of|in|at|on|for|and|as|is|its|[a-z]+e?d) "
)
_FORCE = re.compile(r"(?:[A-Z]\w+ ){1,2}(?:Police|Constabulary)\b")
_LIST_GAPS = (", ", " and ", ", and ", " & ")
_CONTEXT = 60
_LONGEST_ACRONYM = 5


class Cue(Enum):
    """How the text shows that a name is a place.

    The weaker the cue, the more people the place needs, and the more each use of
    the name as an ordinary word counts against it.
    """

    QUALIFIED = 0, 0  # Paris, Texas
    ENTITY = 0, 0.01  # A model marked it.
    SHORT_ENTITY = 50_000, 0.01  # The same, in a few capitals: MAGA, but also LEEDS.
    LED = 2_000, 0.25  # in Ely
    CROWD = 50_000, 25  # Buffalo police
    LOOSE = 50_000, 30  # at Columbia; Protesters March In Style
    LABEL = 50_000, 120  # the Leeds riot; in reading
    BARE = 100_000, 120  # Beijing's plan
    CAPITALS = 1_000_000, 120  # at MAGA rally; in PARIS

    def __init__(self, least_size: int, word_weight: float) -> None:
        self.least_size, self.word_weight = least_size, word_weight


class Role(IntEnum):
    """How plainly the text says that something happened in a place."""

    NAMED = 0  # Beijing's plan. Such a name only helps to settle homonyms.
    IMPLIED = 1  # the Leeds riot
    AT = 2
    IN = 3


class Mention(NamedTuple):
    start: int
    key: str
    candidates: tuple[Candidate, ...]
    cue: Cue
    role: Role


class Name(NamedTuple):
    start: int
    end: int
    key: str


def _either(patterns: str) -> str:
    return f"(?i:{patterns.replace(' | ', '|')})"


def _is_address(before: str, text: str, end: int) -> bool:
    return bool(_SITE_BEFORE.search(before) and _END_OF_ADDRESS.match(text, end))


class MentionFinder:
    """Finds the gazetteer's names, and leaves out those that are plainly no place."""

    def __init__(self) -> None:
        self.names = place_names()
        words = self.names.words
        self._lead, self._loose_lead, self._not_after, self._about, self._claim = (
            re.compile(rf"\b{_either(patterns)}(?: |(?<=-))$")
            for patterns in (
                words.leads,
                words.loose_leads,
                words.not_after,
                words.about,
                words.claims,
            )
        )
        # In a headline every word has a capital, so a capital is no sign.
        self._crowd, self._label = (
            {
                is_headline: re.compile(
                    _MODIFIERS.format(capitals="" if is_headline else r"|[A-Z]\w+")
                    + rf"{_either(nouns)}\b"
                )
                for is_headline in (False, True)
            }
            for nouns in (words.crowds, words.labelled)
        )
        self._site = re.compile(
            rf"(?:'s)?(?: [\w'-]+){{0,2}}? {_either(words.sites)}\b"
        )
        self._affair, self._speaker = (
            re.compile(rf" {_either(patterns)}\b")
            for patterns in (words.affairs, words.speakers)
        )
        self.turns_to_cause, self._widespread = (
            re.compile(rf"\b{_either(patterns)}\b")
            for patterns in (words.turns_to_cause, words.widespread)
        )
        self._not_before = set(words.not_before.split())
        self._not_places = set(words.not_places.split())
        self._causes = set(words.causes.split())
        self._personal = set(words.personal_names.split())
        self._listed = {key_of(one) for own in words.names.values() for one in own}
        self._acronyms = {short: key_of(name) for short, name in words.acronyms.items()}

    def find(
        self, text: str, entities: Sequence[tuple[int, int]] | None = None
    ) -> list[Mention]:
        """The names in order. With `entities`, only the names that start in one."""
        names = list(self._names(text))
        found: list[Mention] = []
        taken_to = -_CONTEXT
        for name, following in zip(names, [*names[1:], None], strict=False):
            if name.start < taken_to:
                continue
            if entities is not None and not any(
                start <= name.start < end for start, end in entities
            ):
                continue
            places, end = self._qualified(text, name, following)
            if not places and name.key in self._not_places:
                continue
            before = text[max(name.start - _CONTEXT, 0) : name.start]
            is_ruled_out = bool(
                self._not_after.search(before) and not self._loose_lead.search(before)
            )
            mention: Mention | None
            if places:
                role = Role.NAMED if is_ruled_out else Role.IN
                mention = Mention(name.start, name.key, places, Cue.QUALIFIED, role)
            elif is_ruled_out:
                continue
            else:
                is_listed = name.start - taken_to < 7 and (
                    text[taken_to : name.start] in _LIST_GAPS
                )
                role = found[-1].role if is_listed else Role.NAMED
                mention = self._unqualified(text, name, role, entities is not None)
            if mention:
                found.append(mention)
                taken_to = end + text.startswith(".,", end)
        return found

    def whole(self, name: str, start: int) -> Mention | None:
        """A text that is known to be the name of a place, if the gazetteer has it."""
        key = self._acronyms.get(name.replace(".", ""), key_of(name))
        places = () if "," in name else self.names.candidates(key)
        is_acronym = name.isupper() and len(name) <= _LONGEST_ACRONYM
        cue = Cue.SHORT_ENTITY if is_acronym else Cue.ENTITY
        return Mention(start, key, places, cue, Role.IN) if places else None

    def may_be_claim(self, text: str, start: int) -> bool:
        """Whether the name there may end a claim: "demanding democracy in Minsk"."""
        before = text[max(start - 2 * _CONTEXT, 0) : start].rpartition("\n")[2]
        return bool(self._claim.search(before))

    def is_force(self, text: str, start: int) -> bool:
        """Whether the name there starts that of a police force: "Cleveland Police"."""
        return bool(_FORCE.match(text, start))

    def _names(self, text: str) -> Iterator[Name]:
        """The longest name at each word, without overlaps."""
        keys, starts = self.names.keys, self.names.starts
        taken_to = 0
        for word in _FIRST_WORD.finditer(text):
            start, end = word.span()
            if start < taken_to:
                continue
            key = key_of(word[0])
            meant = self._acronyms.get(word[0].replace(".", ""), key)
            name = Name(start, end, meant) if meant in keys else None
            while key in starts and (following := _NEXT_WORD.match(text, end)):
                end = following.end()
                key = key_of(text[start:end])
                is_alike = word[0].islower() == following[1].islower()
                if key in keys and (is_alike or "capital" in (word[0], following[1])):
                    name = Name(start, end, key)
            if name:
                taken_to = name.end
                yield name

    def _qualified(
        self, text: str, name: Name, following: Name | None
    ) -> tuple[tuple[Candidate, ...], int]:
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
            towns = tuple(
                one for one in places if one.kind == "town" and one.admin1 == state
            )
            if state and is_state and towns:
                return towns, short.end(2)
        if not following or text[name.end : following.start] != ", ":
            return (), name.end
        units = self.names.candidates(following.key)
        # In "Boston, New York and Chicago", New York is no state.
        least = places[0].size / 20 if units[0].kind == "town" else 0
        towns = tuple(
            town
            for town in places
            if town.kind == "town"
            and town.size >= least
            and any(unit.holds(town) for unit in units)
        )
        return towns, following.end if towns else name.end

    def _unqualified(
        self, text: str, name: Name, list_role: Role, is_entity: bool
    ) -> Mention | None:
        places = self.names.candidates(name.key)
        before = text[max(name.start - _CONTEXT, 0) : name.start].rpartition("\n")[2]
        after = following[1] if (following := _NEXT_WORD.match(text, name.end)) else ""
        if after.lower() == "state" or before.lower().endswith("state of "):
            places = tuple(place for place in places if place.kind == "admin1")
        if after in self._not_before or not places:
            return None
        if places[0].main_name in self.names.words.demonyms:
            return Mention(name.start, name.key, places, Cue.BARE, Role.NAMED)
        if is_entity:
            return Mention(name.start, name.key, places, Cue.ENTITY, Role.AT)
        if not (reading := self._read(text, name, before, after, list_role)):
            return None
        cue, role = reading
        if self._is_topic(text, name, before, cue, role):
            role = Role.NAMED
        written = text[name.start : name.end]
        if cue is Cue.LED and written.rpartition(" ")[2] in self._not_before:
            cue = Cue.LABEL  # Every city has its Central Park.
        # Capitals are no sign in a dateline, or in a line that is all capitals.
        is_shouted = before.isupper() if before else _DATELINE.match(text, name.end)
        is_acronym = len(written) <= 2 or (
            written.isupper() and len(written) <= _LONGEST_ACRONYM and not is_shouted
        )
        if is_acronym and name.key not in self._listed:
            cue = Cue.CAPITALS
        return Mention(name.start, name.key, places, cue, role)

    def _is_topic(
        self, text: str, name: Name, before: str, cue: Cue, role: Role
    ) -> bool:
        """Whether a name that seems to say where only says what it was all about."""
        if role is not Role.IMPLIED:
            return role > Role.NAMED and bool(self._affair.match(text, name.end))
        rest = text[name.end : name.end + _CONTEXT].partition("\n")[0]
        return bool(
            self._about.search(before)
            or self._speaker.match(text, name.end)
            or (cue is Cue.LABEL and self._widespread.search(rest))
        )

    def _read(
        self, text: str, name: Name, before: str, after: str, list_role: Role
    ) -> tuple[Cue, Role] | None:
        """What the words on either side say. `list_role` is the previous item's."""
        rest = text[name.start : name.end + _CONTEXT].partition("\n")[0]
        is_headline = not _LOWER_CASE_WORD.search(before + rest)
        is_crowd = self._crowd[is_headline].match(text, name.end)
        is_label = self._label[is_headline].match(text, name.end)
        is_led = self._lead.search(before[-20:])
        if name.key in self._causes and (is_crowd or is_label or not is_led):
            return None
        if name.key in self._personal and after[:1].isupper() and not is_headline:
            return None  # At a George Floyd protest.
        if is_led:
            if text[name.start].islower():
                return Cue.LABEL, Role.IN
            return Cue.LOOSE if is_headline or after[:1].isupper() else Cue.LED, Role.IN
        if list_role >= Role.AT:
            return Cue.LOOSE, list_role
        site = self._site.match(text, name.end)
        is_site = site and not _LINKING_WORD.search(site[0])
        # "Anger at Beijing's plan", but "outside Beijing's Great Hall".
        is_owner = text.startswith("'s", name.end) and not (
            is_label or is_site or (after[:1].isupper() and not is_headline)
        )
        if self._loose_lead.search(before[-20:]) and not is_owner:
            return Cue.LOOSE, Role.AT
        if before.endswith(", ") and _is_address(before, text, name.end):
            return Cue.LOOSE, Role.IN
        if name.key in self.names.landmarks:
            return None
        if not before and _DATELINE.match(text, name.end):
            return Cue.LED if rest[:2].isupper() else Cue.LABEL, Role.IMPLIED
        if not is_headline and _CAPITALISED_BEFORE.search(before):
            return None  # A surname.
        if is_crowd:
            return Cue.CROWD, Role.IMPLIED
        if name.key in self._personal:
            return None
        # In "thousands of Brits protest", the name is who protests.
        if is_site or (is_label and not _MANY_OF.search(before)):
            return Cue.LABEL, Role.IMPLIED
        return Cue.BARE, Role.NAMED
