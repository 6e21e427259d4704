"""Which of the places that a report names are where its events were."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, compress, groupby, pairwise

from cellday.coding.homonyms import Meaning, is_near
from cellday.coding.mentions import Cue, Role
from cellday.coding.name_index import key_of
from cellday.coding.place_names import KINDS, Candidate
from cellday.coding.stories import BACKGROUND, REPORTING, UNUSED

_JOINER = re.compile(r"(?i)[,:&–—]|\b(?:and|as|or|to|with)\b")
_AND = re.compile(r"(?i)[,&]|\b(?:and|as)\b")
# A town that is smaller than this, and far from the document's own, may be a namesake
# of one of its streets or quarters.
_WELL_KNOWN = 100_000
_SAME_TOWN_KM = 10
CITY_KM = 25
_STORY_LINES = 3


class Passages:
    """A report's sentences, each with what the detector found it good for."""

    def __init__(self, text: str, roles: Sequence[int] | None) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.roles = roles or [REPORTING] * len(self.lines)
        self.starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    @cached_property
    def story(self) -> str:
        """The sentences round the first that reports, which date those with no day."""
        lines = [each for each in zip(self.roles, self.lines, strict=True) if each[1]]
        first = next((n for n, each in enumerate(lines) if each[0] == REPORTING), 0)
        around = lines[max(first - _STORY_LINES, 0) : first + _STORY_LINES + 1]
        return "\n".join(line for role, line in around if role != UNUSED)

    @property
    def reporting(self) -> Iterator[str]:
        return compress(self.lines, (role == REPORTING for role in self.roles))

    def line_at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1


def distance_to(positions: list[int], start: int) -> int:
    """How far `start` is from the nearest of some sorted positions."""
    index = bisect_left(positions, start)
    return min(abs(start - one) for one in positions[max(index - 1, 0) : index + 1])


def settings_of(
    named: Sequence[Meaning], passages: Passages, turns_to_cause: re.Pattern[str]
) -> list[Meaning]:
    """The places of the sentences that report; else the first of the opening."""
    by_role: dict[int, list[Meaning]] = {}
    for line, together in groupby(
        (one for one in named if one.mention.role > Role.NAMED),
        lambda one: passages.line_at(one.mention.start),
    ):
        own = _of_sentence(list(together), passages.text, turns_to_cause)
        by_role.setdefault(passages.roles[line], []).extend(own)
    reported = by_role.get(REPORTING, [])
    # After a riot in Middlesbrough, "Cleveland Police" are not those of Ohio.
    led = {one.place.country for one in reported if one.mention.role >= Role.AT}
    reported = [one for one in reported if not led or one.place.country in led]
    # "Protests across France" leaves room for a French town in the dateline.
    around = [
        one
        for one in by_role.get(BACKGROUND, [])
        if all(unit.place.holds(one.place) for unit in reported)
    ]
    return _finest(reported + _finest(around)[:1])


def _of_sentence(
    named: list[Meaning], text: str, turns_to_cause: re.Pattern[str]
) -> list[Meaning]:
    first = named[0]
    if turn := turns_to_cause.search(
        text, first.mention.start, named[-1].mention.start
    ):
        # "In Leeds after the stabbing in Southport", but "London rally against the
        # war in Trafalgar Square" and "in France against the law in Paris and Lyon".
        named = [
            one
            for one in named
            if one.mention.start < turn.start()
            or (first.mention.role < Role.AT and first.place.holds(one.place))
        ]
    # "Protesters in Tel Aviv demanded a deal in Cairo" has one setting.
    named = named[:1] + [
        one
        for last, one in pairwise(named)
        if last.place.kind != "town"
        or last.mention.role < Role.AT
        or is_near(last.place, one.place, CITY_KM)
        or _JOINER.search(text, last.mention.start, one.mention.start)
    ]
    # "Hong Kong protesters march in London" were not in Hong Kong.
    led = [one.place for one in named if one.mention.role >= Role.AT]
    if not led and _are_rivals(named, text):
        return []
    return [
        one
        for one in named
        if one.mention.role >= Role.AT
        or not led
        or any(unit.holds(one.place) for unit in led)
    ]


def _are_rivals(named: list[Meaning], text: str) -> bool:
    """In "Ferguson protesters block Oakland freeway", one town is only the topic."""
    return any(
        last.place.kind == one.place.kind == "town"
        and last.place != one.place
        and not is_near(last.place, one.place, CITY_KM)
        and not _AND.search(text, last.mention.start, one.mention.start)
        for last, one in pairwise(named)
    )


def _finest(named: list[Meaning]) -> list[Meaning]:
    finest = max((one.place.kind for one in named), key=KINDS.index, default=None)
    return [one for one in named if one.place.kind == finest]


def beside_own(meaning: Meaning, own: Candidate) -> Meaning:
    """The meaning, or else the town in the document's own columns, if that is surer.

    It is, unless the text plainly sets the event in another town.
    """
    mention, place, _ = meaning
    if own.kind != "town" or place.kind != "town":
        return meaning
    is_namesake = mention.key == key_of(own.main_name)
    if mention.cue is Cue.QUALIFIED:
        is_elsewhere = not (is_namesake and place.admin1 == own.admin1)
    else:
        is_known = place.size >= _WELL_KNOWN
        is_elsewhere = not (is_namesake or is_near(place, own, _SAME_TOWN_KM)) and (
            (mention.role is Role.IN and (is_known or is_near(place, own)))
            or (mention.cue is Cue.CROWD and is_known)
        )
    return meaning if is_elsewhere else Meaning(mention, own, 1)
