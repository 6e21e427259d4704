"""The events of documents, by a function that the user gives."""

import datetime
import json
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pydantic
from tqdm import tqdm

from cellday.coding.answers import Answers
from cellday.coding.dating import event_days, names_a_day
from cellday.coding.findings import Finding
from cellday.coding.homonyms import Context
from cellday.coding.lookup import (
    NAME_FIELDS,
    Located,
    Location,
    located,
    look_up,
)
from cellday.coding.place_names import Candidate
from cellday.coding.placing import Placer
from cellday.coding.recipe import Share
from cellday.common.settings import Settings
from cellday.errors import InputError
from cellday.places.spelling import tidy
from cellday.reading import dates

Extract = Callable[[list[dict[str, Any]]], Iterable[Any]]
"""From documents to an answer for each: a list of events, one event, or None."""

_AXES = ("latitude", "longitude")
_SHOWN = (
    *("id", "text", "date", "title", "summary", "body", "url", "section"),
    *("place", "city", "admin1", "country"),
)


class Extracted(Settings):
    """One event of an answer."""

    place: str | None = None
    city: str | None = None
    admin2: str | None = None
    admin1: str | None = None
    country: str | None = None
    latitude: Annotated[float, pydantic.Field(ge=-90, le=90)] | None = None
    longitude: Annotated[float, pydantic.Field(ge=-180, le=180)] | None = None
    date: str | None = None
    confidence: Share | None = None
    phrase: str | None = None
    type: str | None = None

    @pydantic.field_validator("*", mode="before")
    @classmethod
    def _as_plain_value(cls, value: Any) -> Any:
        if pd.isna(value) is True:
            return None
        if isinstance(value, np.datetime64):
            value = pd.Timestamp(value)
        if isinstance(value, datetime.date):
            return value.isoformat()
        return value.strip() or None if isinstance(value, str) else value


def name_of(extract: Extract) -> str:
    """What tells one extractor's stored answers from another's."""
    inner = getattr(extract, "func", extract)  # Of a functools.partial.
    return getattr(inner, "__qualname__", type(inner).__qualname__)


class Extractor:
    """Asks about each document once, and places and dates what it is told."""

    def __init__(
        self, extract: Extract, answers: Answers, batch_size: int, placer: Placer
    ) -> None:
        self.extract, self.answers = extract, answers
        self.batch_size, self.placer = batch_size, placer

    def findings(self, documents: pa.Table) -> list[list[Finding]]:
        """Any number for each document."""
        shown = documents.select(_SHOWN).to_pylist()
        told = self._ask(shown)
        sources = self.placer.own_places(documents)
        pairs = zip(sources["original"], sources["geotag"], strict=True)
        own = [original or geotag for original, geotag in pairs]
        found = []
        for document, events, places in zip(
            shown, told, self._places(told, documents, own), strict=True
        ):
            found.append(
                [
                    Finding(
                        place if place and self.placer.is_fine(place) else None,
                        _day(event.get("date"), document["date"]),
                        event.get("confidence"),
                        event.get("phrase"),
                        event.get("type", "protest"),
                        json.dumps(event, ensure_ascii=False),
                    )
                    for event, place in zip(events, places, strict=True)
                ]
            )
        return found

    def _ask(self, documents: list[dict[str, Any]]) -> list[list[dict[str, Any]]]:
        keys = [self.answers.key(document) for document in documents]
        new = list(
            {
                key: document
                for key, document in zip(keys, documents, strict=True)
                if key not in self.answers
            }.items()
        )
        starts = range(0, len(new), self.batch_size)
        for start in tqdm(
            starts, "Extracting", unit=" batches", disable=None, leave=False
        ):
            self._ask_batch(dict(new[start : start + self.batch_size]))
        return [self.answers[key] for key in keys]

    def _ask_batch(self, documents: dict[str, dict[str, Any]]) -> None:
        # Copies, since the function may change what it is given.
        given = self.extract([dict(one) for one in documents.values()])
        is_list = isinstance(given, Iterable) and not isinstance(given, str | Mapping)
        answers = list(given) if is_list else []
        if len(answers) != len(documents):
            got = f"{len(answers)} answers" if is_list else f"a {type(given).__name__}"
            raise InputError(
                f"extract returned {got} for {len(documents)} documents. Return a list "
                "with an answer for each, in order: its events, or [] for none."
            )
        sound, faults = {}, []
        for (key, document), answer in zip(documents.items(), answers, strict=True):
            try:
                sound[key] = _events(answer)
            except pydantic.ValidationError as error:
                fault = error.errors()[0]
                cause = ": ".join([*map(str, fault["loc"]), fault["msg"]])
                faults.append(
                    f"extract's answer for document {document['id']}: {cause}"
                )
        self.answers.add(sound)
        if faults:
            raise InputError(faults[0].replace("Value error, ", ""))

    def _places(
        self,
        told: list[list[dict[str, Any]]],
        documents: pa.Table,
        own: list[Located | None],
    ) -> list[list[Located | None]]:
        """Each event's place: its lone name's, the lookup's, or else its document's."""
        settled = list(
            map(self._lone_names, told, self.placer.contexts(documents, own))
        )
        where = located(one for each in settled for one in each.values() if one)
        places: list[list[Located | None]] = []
        cells, locations = [], []
        for row, (events, names) in enumerate(zip(told, settled, strict=True)):
            places.append([own[row]] * len(events))
            for index, event in enumerate(events):
                if index in names:
                    places[row][index] = where[one] if (one := names[index]) else None
                elif location := _location(event):
                    cells.append((row, index))
                    locations.append(location)
        for (row, index), place in zip(cells, look_up(locations), strict=True):
            places[row][index] = place
        return places

    def _lone_names(
        self, events: list[dict[str, Any]], context: Context
    ) -> dict[int, Candidate | None]:
        """By the event's position: what a lone name would mean in a text, if sure."""
        mentions = [
            mention
            for index, location in enumerate(map(_location, events))
            if list(location) in (["place"], ["city"])
            and (mention := self.placer.finder.whole("".join(location.values()), index))
        ]
        sure = self.placer.sure(mentions, context)
        return {one.start: sure.get(one.start) for one in mentions}


def _events(answer: Any) -> list[dict[str, Any]]:
    if answer is None:
        return []
    return [
        Extracted.model_validate(event).model_dump(exclude_none=True)
        for event in (answer if isinstance(answer, list | tuple) else [answer])
    ]


def _location(event: dict[str, Any]) -> Location:
    """Without "None", "unknown" and the like, though None is also a town in Italy."""
    names = {name: event[name] for name in NAME_FIELDS if tidy(event.get(name))}
    if event.get("country") == "NA":  # Namibia.
        names["country"] = "NA"
    point = {axis: event[axis] for axis in _AXES if axis in event}
    # As in a file, (0, 0) stands for a point that is not known.
    return names | (point if any(point.values()) else {})


def _day(text: str | None, published: datetime.date | None) -> datetime.date | None:
    """A date that is clear by itself, or a phrase read against the publication date."""
    if text is None:
        return published
    readings = set(dates.readings(text).values())
    if len(readings) == 1:
        return readings.pop()
    if not names_a_day(text):
        return None
    days = event_days(text, published, lambda _: [0], has_happened=True)
    return days[0] if days else None
