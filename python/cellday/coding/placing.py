"""Stage 3: where a report's events were, from its metadata or its text."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from cellday.coding import models
from cellday.coding.choosing import (
    CITY_KM,
    Passages,
    beside_own,
    distance_to,
    settings_of,
)
from cellday.coding.corpus import Corpus
from cellday.coding.homonyms import Context, Meaning, is_near, meanings
from cellday.coding.lookup import (
    Located,
    candidate_of,
    coarseness,
    located,
    lone_names,
    look_up,
    own_places,
)
from cellday.coding.mentions import Mention, MentionFinder, Role
from cellday.coding.place_names import KINDS, Candidate
from cellday.coding.recipe import Place
from cellday.coding.tags import folded, place_tags
from cellday.common.precision import PRECISIONS
from cellday.places import country_code

# Metadata tells where a document belongs, which is not always where its event was.
_CERTAINTY = {"geotag": 0.9, "original": 0.9, "tags": 0.8, "section": 0.6}
# So much of a text helps to settle the name in its own column.
_OPENING_CHARACTERS = 1000
_WIDEST = {"city": "town", "admin1": "admin1", "country": "country"}


class Placed(NamedTuple):
    place: Located
    certainty: float
    start: int | None = None
    """Where the text names it, if it does."""


class Placer:
    """Tries each source on the reports that those before it left without a place."""

    def __init__(
        self,
        settings: Place,
        corpus: Corpus,
        event_positions: Callable[[str], list[int]],
    ) -> None:
        self.settings, self._corpus = settings, corpus
        self._event_positions = event_positions
        self._sections = {folded(key): name for key, name in settings.sections.items()}
        self._homes = {key: country_code(name) for key, name in self._sections.items()}

    @cached_property
    def finder(self) -> MentionFinder:
        return MentionFinder()

    @cached_property
    def shares(self) -> dict[str, float]:
        return self._corpus.shares(self.finder)

    def places(self, reports: pa.Table) -> list[list[Placed]]:
        """Any number of places for each report."""
        own = self.own_places(reports)
        found: list[list[Placed]] = [[] for _ in range(len(reports))]
        # "Across France" names no town, but rules out the geotag of a tweet in Ohio.
        units: list[list[Candidate]] = [[] for _ in found]
        for source in self.settings.sources:
            rows = [row for row, places in enumerate(found) if not places]
            if not rows:
                break
            if source in own:
                places = [self._fine([own[source][row]], source) for row in rows]
            elif source in ("tags", "section"):
                places = self._from_metadata(reports.take(rows), source)
            else:
                mine = [own["original"][row] or own["geotag"][row] for row in rows]
                places, wider = self._from_text(reports.take(rows), mine, source)
                for row, named in zip(rows, wider, strict=True):
                    units[row] += named
            for row, each in zip(rows, places, strict=True):
                found[row] = [
                    one
                    for one in each
                    if self.is_fine(one.place) and _lies_in(one.place, units[row])
                ]
        return found

    def own_places(self, documents: pa.Table) -> dict[str, list[Located | None]]:
        """As `lookup.own_places`, but a lone name is weighed like one in the text."""
        own = own_places(documents)
        names = lone_names(documents)
        rows = np.flatnonzero(names.is_valid()).tolist()
        if not rows:
            return own
        texts = documents["clean_text"].take(rows).to_pylist()
        contexts = self.contexts(documents.take(rows), [None] * len(rows))
        settled: dict[int, Candidate | None] = {}
        for row, text, context in zip(rows, texts, contexts, strict=True):
            if mention := self.finder.whole(names[row].as_py(), -1):
                named = [mention, *self.finder.find(text[:_OPENING_CHARACTERS])]
                settled[row] = self.sure(named, context).get(mention.start)
        where = located(filter(None, settled.values()))
        for row, place in settled.items():
            own["geotag"][row] = where[place] if place else None
        return own

    def sure(self, named: list[Mention], context: Context) -> dict[int, Candidate]:
        """By its start, the place of each name that is certain enough."""
        return {
            mention.start: place
            for mention, place, certainty in meanings(named, context, self.shares)
            if certainty >= self.settings.least_certainty
        }

    def contexts(
        self, documents: pa.Table, own: Sequence[Located | None]
    ) -> list[Context]:
        """For each document, its own place and the countries to prefer."""
        contexts = []
        for section, place in zip(self._section_keys(documents), own, strict=True):
            home = self._homes.get(section)
            countries = (home,) if home else self.settings.prefer
            contexts.append(Context(candidate_of(place) if place else None, countries))
        return contexts

    def is_fine(self, place: Located) -> bool:
        least = self.settings.min_precision
        return PRECISIONS.index(place["precision"]) <= PRECISIONS.index(least)

    def _fine(self, places: Sequence[Located | None], source: str) -> list[Placed]:
        """Those of a metadata source's places that are found, and fine enough."""
        return [
            Placed(one, _CERTAINTY[source])
            for one in places
            if one and self.is_fine(one)
        ]

    def _section_keys(self, reports: pa.Table) -> list[str]:
        return [folded(one) if one else "" for one in reports["section"].to_pylist()]

    def _from_metadata(self, reports: pa.Table, source: str) -> list[list[Placed]]:
        """Each report's finest tags, or the first of those; or its section's town."""
        if source == "tags":
            cells = (reports[name].to_pylist() for name in ("keywords", "locations"))
            names = [place_tags(*pair) for pair in zip(*cells, strict=True)]
        else:
            names = [
                [self._sections[key]] if self._homes.get(key, "") is None else []
                for key in self._section_keys(reports)
            ]
        found = []
        places = iter(look_up({"place": one} for own in names for one in own))
        for own in names:
            fine = self._fine([next(places) for _ in own], source)
            finest = min((coarseness(one.place) for one in fine), default=0)
            fine = [one for one in fine if coarseness(one.place) == finest]
            found.append(fine if self.settings.mentions == "all" else fine[:1])
        return found

    def _from_text(
        self, reports: pa.Table, own: list[Located | None], source: str
    ) -> tuple[list[list[Placed]], list[list[Candidate]]]:
        """Each report's places, and its states or countries that are too wide to be."""
        contexts = self.contexts(reports, own)
        texts = reports["lines"].to_pylist()
        spans: Sequence[models.Spans | None] = [None] * len(texts)
        if source == "entities":
            find = models.entity_finder(self.settings.model)
            spans = find(reports["clean_text"].to_pylist())
        known: dict[tuple[str, Context], list[Meaning]] = {}
        rows = zip(texts, reports["roles"].to_pylist(), contexts, spans, strict=True)
        for text, roles, context, entities in rows:
            if (text, context) not in known:
                found = meanings(self.finder.find(text, entities), context, self.shares)
                known[text, context] = self._choose(
                    found, Passages(text, roles), context
                )
        chosen = [known[key] for key in zip(texts, contexts, strict=True)]
        wide = KINDS[: KINDS.index(_WIDEST[self.settings.min_precision])]
        fine = [[one for one in each if one.place.kind not in wide] for each in chosen]
        where = located(
            one.place
            for each, context in zip(fine, contexts, strict=True)
            for one in each
            if one.place != context.own
        )
        places = [
            self._without_districts(
                each,
                [
                    mine if one.place == context.own else where[one.place]
                    for one in each
                ],
            )
            for each, context, mine in zip(fine, contexts, own, strict=True)
        ]
        return places, [
            [one.place for one in each if one.place.kind in wide] for each in chosen
        ]

    def _choose(
        self, named: list[Meaning], passages: Passages, context: Context
    ) -> list[Meaning]:
        """Among the places where the text sets its events, those that are asked for."""
        settings = self.settings
        if own := context.own:
            named = [
                beside_own(one, own)
                for one in named
                if not self._yields_to(own, one, passages.text)
            ]
        named = [one for one in named if one.certainty >= settings.least_certainty]
        named = settings_of(named, passages, self.finder.turns_to_cause)
        if len(named) < 2 or settings.mentions == "all":
            return named
        if settings.mentions == "first":
            return [min(named, key=lambda one: one.mention.start)]
        positions = self._event_positions(passages.text)
        return [min(named, key=lambda one: distance_to(positions, one.mention.start))]

    def _yields_to(self, own: Candidate, meaning: Meaning, text: str) -> bool:
        """Whether a name far from the document's own place is likely no setting."""
        mention, place, _ = meaning
        if place.country != own.country and self.finder.is_force(text, mention.start):
            return mention.role is Role.IMPLIED
        is_far = own.kind == "town" and not is_near(place, own)
        return is_far and self.finder.may_be_claim(text, mention.start)

    def _without_districts(
        self, named: list[Meaning], places: list[Located | None]
    ) -> list[Placed]:
        """A protest in Manhattan and across New York City is one protest."""
        cities = {one.place for one in named if one.place.point}
        return [
            Placed(place, one.certainty, one.mention.start)
            for one, place in zip(named, places, strict=True)
            if place
            and (
                one.place.point
                or not any(
                    city.size >= one.place.size
                    and is_near(city, candidate_of(place), CITY_KM)
                    for city in cities
                )
            )
        ]


def _lies_in(place: Located, units: list[Candidate]) -> bool:
    """Whether the place is in one of the states or countries, if there are any."""
    return not units or any(unit.holds(candidate_of(place)) for unit in units)
