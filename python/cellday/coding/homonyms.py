"""Which place a name means, if any, given what else is known of its document."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from cellday.coding.mentions import Cue, Mention, Role
from cellday.coding.place_names import Candidate, place_names
from cellday.common.geometry import to_xyz

# How many times its size a place counts for, when it is...
_BY_OWN = 500  # near the document's own place, or in its state,
_IN_NAMED = 500  # in a state that the text names,
_NEAR_NAMED = 100  # near another town that the text names,
_AT_HOME = 30  # in the document's or recipe's country, or that of the whole corpus,
_IN_COUNTRY = 10  # or in the country of any other place that is named or given.
# Foreign news tells of Dublin and Athens more than their sizes suggest.
_AS_CAPITAL = 4
# A place that the text leads to can be this much smaller when it has close support.
_SMALLER = 10
# A town must be this much larger where nothing points to its country, since many
# peoples, parties and quarters have a namesake abroad.
_LARGER = 6
# A town of this size in the one country that a document gives as its own outweighs
# namesakes abroad as if it were in its state. Paris, Texas, is smaller.
_RIVAL_AT_HOME = 30_000
_NEAR_KM = 150
# A long list of places says little about any one, so only neighbours in the text count.
_NEIGHBOURS = 6


class Context(NamedTuple):
    """What is known of a document besides its text."""

    own: Candidate | None = None
    """The place in its own columns or geotag."""
    countries: Collection[str] = ()


class Meaning(NamedTuple):
    mention: Mention
    place: Candidate
    certainty: float
    """The place's share of the weight of all that the name could mean."""


def meanings(
    mentions: Sequence[Mention], context: Context, shares: Mapping[str, float]
) -> list[Meaning]:
    """The mentions that are places. `shares` is each country's part of the corpus.

    Each name is first read alone, and then twice beside the readings of the others,
    so that two doubtful names can settle each other: "Perth and Dundee".
    """
    if len(mentions) < 2:
        alone = (_meaning(one, (), context, shares, is_last=True) for one in mentions)
        return [one for one in alone if one]
    found = [
        _meaning(mention, (), context, shares, is_last=False) for mention in mentions
    ]
    # Until the last round, a town that still lacks support may lend some.
    for is_last in (False, True):
        for index, mention in enumerate(mentions):
            around = found[max(index - _NEIGHBOURS, 0) : index + _NEIGHBOURS + 1]
            others = [one for one in around if one and one.mention.key != mention.key]
            found[index] = _meaning(mention, others, context, shares, is_last)
    # A name means one place throughout, unless it is written with another state.
    kept = [one for one in found if one]
    surest = {one.mention.key: one for one in sorted(kept, key=_sureness)}
    return [
        one
        if one.mention.cue is Cue.QUALIFIED
        else surest[one.mention.key]._replace(mention=one.mention)
        for one in kept
    ]


def _sureness(meaning: Meaning) -> tuple[bool, float]:
    return meaning.mention.cue is Cue.QUALIFIED, meaning.certainty


def _meaning(
    mention: Mention,
    others: Sequence[Meaning],
    context: Context,
    shares: Mapping[str, float],
    is_last: bool,
) -> Meaning | None:
    weighed, large_enough = [], []
    home = _home_of(mention, context.own)
    for place in mention.candidates:
        support = _support(place, others, context, shares)
        least: float = mention.cue.least_size
        is_close = support >= _NEAR_NAMED or (not is_last and support > _AT_HOME)
        if mention.role >= Role.AT and is_close:
            least /= _SMALLER
        elif is_last and mention.role > Role.NAMED and mention.cue is not Cue.CAPITALS:
            least *= max(_LARGER / support, 1)
        # One more, so that villages of unknown size still differ by their support.
        weight = (place.size + 1) * support
        if place is mention.candidates[0] and place in place_names().capitals:
            weight *= _AS_CAPITAL
        if place.country == home:
            weight *= _BY_OWN / _AT_HOME
        # A town too small to be taken is a rival all the same.
        weighed.append((weight, support, place))
        if place.size >= least:
            large_enough.append(weighed[-1])
    if not large_enough:
        return None
    _, support, best = max(large_enough, key=lambda each: each[0])
    # Support tells homonyms apart better than it tells a town from a word.
    as_place = (best.size + 1) * math.sqrt(support)
    if as_place < _uses(mention.key) * mention.cue.word_weight:
        return None
    same = sum(weight for weight, _, place in weighed if _is_alike(place, best))
    return Meaning(mention, best, same / sum(each[0] for each in weighed))


def _home_of(mention: Mention, own: Candidate | None) -> str | None:
    """The document's own country, if that is all it gives and has such a town."""
    if own and own.kind == "country":
        for place in mention.candidates:
            if own.holds(place) and place.size >= _RIVAL_AT_HOME:
                return own.country
    return None


def _is_alike(place: Candidate, best: Candidate) -> bool:
    """Whether mistaking one for the other would do little harm."""
    return (
        place == best or place.holds(best) or best.holds(place) or is_near(place, best)
    )


def _support(
    place: Candidate,
    others: Sequence[Meaning],
    context: Context,
    shares: Mapping[str, float],
) -> float:
    support = 1.0
    if place.country in context.countries:
        support = _AT_HOME
    elif not (context.countries or context.own):
        support += (_AT_HOME - 1) * shares.get(place.country, 0)
    if own := context.own:
        if own.country == place.country:
            support = max(support, _IN_COUNTRY) if own.admin1 else _AT_HOME
        if is_near(own, place) or (
            own.admin1 and (own.admin1, own.country) == (place.admin1, place.country)
        ):
            return _BY_OWN
    named = 1.0
    for _, other, certainty in others:
        if other.country == place.country:
            is_inside = other.kind == "admin1" and other.holds(place)
            # A doubtful name is poor proof of another, but for a close neighbour.
            named = max(
                named,
                (_IN_NAMED if is_inside else _IN_COUNTRY) * certainty**2,
                _NEAR_NAMED * certainty * is_near(other, place),
            )
    # The document's country is the weaker witness, and counts for less beside the text.
    return max(support, named * math.sqrt(support))


def is_near(one: Candidate, other: Candidate, km: float = _NEAR_KM) -> bool:
    """Whether both are towns, and lie within `km` of each other."""
    if not (one.point and other.point):
        return False
    return math.dist(_xyz(one.point), _xyz(other.point)) <= km


@lru_cache(maxsize=50_000)
def _xyz(point: tuple[float, float]) -> list[float]:
    return to_xyz(*point).tolist()


@lru_cache(maxsize=50_000)
def _uses(word: str) -> int:
    """How often the word occurs in a large sample of everyday English."""
    return int(_dictionary()[word])


@cache
def _dictionary() -> Any:
    from spellchecker import SpellChecker

    return SpellChecker(language="en")
