"""Stage 3: where a report's event was, from its metadata or its text."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.coding import models
from cellday.coding.mentions import Mention, MentionFinder
from cellday.coding.recipe import Place
from cellday.coding.tags import folded, place_tags
from cellday.common.geometry import Integers
from cellday.places import PlaceOptions, country_code, locate
from cellday.places.records import PRECISIONS, Names
from cellday.reading.values import coordinates

PLACE_SCHEMA = pa.schema(
    [
        ("row", pa.int64()),
        *((name, pa.string()) for name in ("city", "admin1", "country", "precision")),
        ("latitude", pa.float64()),
        ("longitude", pa.float64()),
        ("place_key", pa.string()),
    ]
)
_KINDS = ("country", "admin1", "town")
# Twitter's box round a venue or a quarter, whose name no gazetteer has.
_VENUE_DEGREES = 0.03
_TOWN_DEGREES = 0.5
# In a long article, a place farther than this from every event word is another story.
_REACH_CHARACTERS = 300

Query = dict[str, Any]
"""Columns for the place lookup, and the `row` of the report that each row is about."""


def distance_to(positions: list[int], start: int) -> int:
    """How far `start` is from the nearest of some sorted positions."""
    index = bisect_left(positions, start)
    return min(abs(start - one) for one in positions[max(index - 1, 0) : index + 1])


class Placer:
    """Tries each source on the reports that those before it left without a place."""

    def __init__(
        self, settings: Place, event_positions: Callable[[str], list[int]]
    ) -> None:
        self.settings, self._event_positions = settings, event_positions
        self._least = PRECISIONS.index(settings.min_precision)
        self._sections = {folded(key): name for key, name in settings.sections.items()}
        self._homes = {key: country_code(name) for key, name in self._sections.items()}

    def places(self, reports: pa.Table) -> pa.Table:
        """`PLACE_SCHEMA`: any number of places for each report, in their order."""
        found = [PLACE_SCHEMA.empty_table()]
        open_rows = np.arange(len(reports))
        for source in self.settings.sources:
            if not len(open_rows):
                break
            rows = open_rows
            for query in self._queries(source, reports.take(rows)):
                located = self._locate(query, rows, open_rows)
                if source == "tags":
                    located = self._best_tags(located)
                found.append(located)
                open_rows = np.setdiff1d(open_rows, located["row"].to_numpy())
        return pa.concat_tables(found).sort_by("row")

    def _queries(self, source: str, reports: pa.Table) -> Iterator[Query]:
        if source in ("geotag", "original"):
            yield from _geotags(reports, "" if source == "geotag" else "original_")
        elif source == "tags":
            cells = (reports[name].to_pylist() for name in ("keywords", "locations"))
            tags = [place_tags(*pair) for pair in zip(*cells, strict=True)]
            yield {"row": _rows_of(tags), "place": [tag for own in tags for tag in own]}
        elif source == "section":
            names = [
                None if self._homes.get(section) else self._sections.get(section)
                for section in self._section_keys(reports)
            ]
            yield {"row": np.arange(len(names)), "place": names}
        else:
            yield self._named_in_text(reports, source == "entities")

    def _section_keys(self, reports: pa.Table) -> list[str]:
        return [folded(one) if one else "" for one in reports["section"].to_pylist()]

    @cached_property
    def _finder(self) -> MentionFinder:
        return MentionFinder()

    def _named_in_text(self, reports: pa.Table, by_model: bool) -> Query:
        texts = reports["clean_text"].to_pylist()
        spans: Any = [None] * len(texts)
        if by_model:
            spans = models.entity_finder(self.settings.model)(texts)
        homes = [self._homes.get(section) for section in self._section_keys(reports)]
        known: dict[tuple[str, str | None], list[Mention]] = {}
        for text, home, entities in zip(texts, homes, spans, strict=True):
            if (text, home) not in known:
                prefer = (home,) if home else self.settings.prefer
                mentions = self._finder.find(text, prefer, entities)
                known[text, home] = self._choose(text, mentions, by_model)
        chosen = [known[key] for key in zip(texts, homes, strict=True)]
        places = [mention.place for own in chosen for mention in own]
        return {
            "row": _rows_of(chosen),
            "city": [one.main_name if one.kind == "town" else None for one in places],
            "admin1": [one.admin1 for one in places],
            "country": [one.country for one in places],
        }

    def _choose(
        self, text: str, mentions: list[Mention], by_model: bool
    ) -> list[Mention]:
        """Among the mentions of the finest kind, those that the recipe asks for."""
        if len(mentions) > 1:
            finest = max((one.place.kind for one in mentions), key=_KINDS.index)
            mentions = [one for one in mentions if one.place.kind == finest]
        if len(mentions) < 2 or self.settings.mentions == "first":
            return mentions[:1]
        positions = self._event_positions(text)
        mentions.sort(key=lambda one: distance_to(positions, one.start))
        if self.settings.mentions == "nearest":
            return mentions[:1]
        # A bare name beside the nearest one is mostly an actor: "Beijing's plan".
        return mentions[:1] + [
            one
            for one in mentions[1:]
            if (one.is_setting or by_model)
            and distance_to(positions, one.start) <= _REACH_CHARACTERS
        ]

    def _locate(self, query: Query, rows: Integers, open_rows: Integers) -> pa.Table:
        """The places that are found, and fine enough, for reports still without one."""
        own_rows = rows[query["row"]]
        columns = {
            name: pa.array(query[name], kind)
            if name in query
            else pa.nulls(len(own_rows), kind)
            for names, kind in (
                ((*Names._fields, "precision"), pa.string()),
                (("latitude", "longitude"), pa.float64()),
            )
            for name in names
        }
        is_asked = np.isin(own_rows, open_rows) & np.any(
            [
                each.is_valid().to_numpy(zero_copy_only=False)
                for each in columns.values()
            ],
            0,
        )
        if not is_asked.any():
            return PLACE_SCHEMA.empty_table()
        located = locate(pa.table(columns).filter(is_asked), PlaceOptions(), None)
        town = pc.binary_join_element_wise(
            located["city"], located["admin1"], located["country"], ", "
        )
        point = pc.binary_join_element_wise(
            *(located[axis].cast(pa.string()) for axis in ("latitude", "longitude")),
            ", ",
        )
        located = located.append_column("row", pa.array(own_rows[is_asked]))
        located = located.append_column(
            "place_key", pc.coalesce(located["resolved_name"], town, point)
        )
        is_fine = pc.is_in(located["precision"], pa.array(PRECISIONS[self._least :]))
        return _first_of_each(located.filter(is_fine), "row", "place_key").select(
            PLACE_SCHEMA.names
        )

    def _best_tags(self, located: pa.Table) -> pa.Table:
        """Each report's finest tags, or the first of those."""
        level = pc.index_in(located["precision"], pa.array(PRECISIONS)).to_numpy()
        rows = located["row"].to_numpy()
        finest = np.zeros(rows.max(initial=0) + 1, level.dtype)
        np.maximum.at(finest, rows, level)
        located = located.filter(level == finest[rows])
        return (
            located
            if self.settings.mentions == "all"
            else _first_of_each(located, "row")
        )


def _rows_of(lists: list[list[Any]]) -> Integers:
    return np.repeat(np.arange(len(lists)), [len(each) for each in lists])


def _first_of_each(table: pa.Table, *keys: str) -> pa.Table:
    return table.filter(~table.select(keys).to_pandas().duplicated().to_numpy())


def _geotags(reports: pa.Table, prefix: str) -> Iterator[Query]:
    """A point; else a venue's box; else the names; else a town's box."""

    def degrees(name: str, limit: int) -> Any:
        cells = reports[prefix + name].combine_chunks()
        values, _ = coordinates(cells, ("",), "NS" if limit == 90 else "EW")
        return np.where(np.abs(values) <= limit, values, np.nan)

    def points(latitude: Any, longitude: Any, is_fit: Any) -> Query:
        is_point = np.isfinite(latitude + longitude) & (
            (latitude != 0) | (longitude != 0)
        )
        rows = np.flatnonzero(is_point & is_fit)
        return {"row": rows, "latitude": latitude[rows], "longitude": longitude[rows]}

    yield points(degrees("latitude", 90), degrees("longitude", 180), True)
    south, north = degrees("south", 90), degrees("north", 90)
    west, east = degrees("west", 180), degrees("east", 180)
    middle = ((south + north) / 2).round(6), ((west + east) / 2).round(6)
    size = np.maximum(np.abs(north - south), np.abs(east - west))
    yield points(*middle, size <= _VENUE_DEGREES)
    names = [name for name in Names._fields if prefix + name in reports.column_names]
    yield {"row": np.arange(len(reports))} | {
        name: reports[prefix + name].combine_chunks() for name in names
    }
    yield points(*middle, size <= _TOWN_DEGREES)
