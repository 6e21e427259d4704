"""Walks each data set's merges from the inside out, and finds what repeats."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import combinations
from typing import Any

import pandas as pd

from cellday.common.geometry import to_xyz
from cellday.common.relations import Relation, dataframe, stack
from cellday.errors import InputError
from cellday.measures.agreement import ratio
from cellday.repeats.dedupe import repeats_within
from cellday.repeats.pairing import marks, pair_up, town_ids
from cellday.study import DataSet, Study
from cellday.study.loading import leaves


@dataclass(frozen=True)
class Branch:
    """A data set or a list inside it. Its files have consecutive list keys."""

    dataset: str
    options: DataSet
    first_key: int
    depth: int

    @property
    def stop_key(self) -> int:
        return self.first_key + len(list(leaves(self.options)))

    def parts(self) -> Iterator["Branch"]:
        key = self.first_key
        for options in self.options.parts:
            part = Branch(self.dataset, options, key, self.depth + 1)
            key = part.stop_key
            yield part

    def inside_out(self) -> Iterator["Branch"]:
        for part in self.parts():
            yield from part.inside_out()
        yield self

    def own(self, events: pd.DataFrame) -> pd.DataFrame:
        return events[events["list_key"].between(self.first_key, self.stop_key - 1)]


def _roots(study: Study, compared: Relation) -> Iterator[tuple[Branch, pd.DataFrame]]:
    key = 1
    for name, options in study.datasets.items():
        root = Branch(name, options, key, 0)
        key = root.stop_key
        if options.finds_repeats:
            own = compared.filter(f"list_key >= {root.first_key} and list_key < {key}")
            events = dataframe(own).set_index("event_key").sort_index()
            if any(branch.options.drop_repeats for branch in root.inside_out()):
                events["town_id"] = town_ids(events, study.places)
            yield root, events


def find_repeats(study: Study, compared: Relation) -> pd.DataFrame:
    """The rows of `int_repeats`."""
    found = []
    for root, events in _roots(study, compared):
        for branch in root.inside_out():
            for find in (_across_parts, _within):
                for repeats in find(branch, branch.own(events)):
                    found.append(repeats.assign(depth=branch.depth))
                    events = events.drop(repeats["event_key"])
    return stack(iter(found))


def _across_parts(branch: Branch, events: pd.DataFrame) -> Iterator[pd.DataFrame]:
    if not branch.options.drop_repeats:
        return
    first, *rest = (marks(part.own(events)) for part in branch.parts())
    for later in rest:
        repeat, original = pair_up(later, first)
        yield pd.DataFrame({"event_key": repeat, "duplicate_of": original})
        # A repeat's date and URLs now speak for the event that it repeats.
        original_of = pd.Series(original, repeat)
        is_repeat = later["event_key"].isin(repeat)
        later.loc[is_repeat, "event_key"] = later["event_key"][is_repeat].map(
            original_of
        )
        first = pd.concat([first, later]).drop_duplicates()


def _within(branch: Branch, events: pd.DataFrame) -> Iterator[pd.DataFrame]:
    options = branch.options.dedupe
    if options is None or events.empty:
        return
    if options.text_distance is not None and events["text"].isna().all():
        raise InputError(
            f"'{branch.options.name}' has no text for `text_distance` to compare. Name "
            "its column, as `columns: {text: notes}`, or leave `text_distance` out."
        )
    xyz = to_xyz(events["latitude"], events["longitude"])
    original = repeats_within(
        xyz, events["day"].to_numpy(), list(events["text"]), options
    )
    keys = events.index.to_numpy()
    is_repeat = original >= 0
    yield pd.DataFrame(
        {"event_key": keys[is_repeat], "duplicate_of": keys[original[is_repeat]]}
    )


def measure_overlaps(
    study: Study, compared: Relation, repeats: Relation, period: tuple[date, date]
) -> list[dict[str, Any]]:
    """For each two lists of a `drop_repeats` merge, what they share in the period."""
    rows = []
    start, end = ((day - date(1970, 1, 1)).days for day in period)
    for root, events in _roots(study, compared):
        for branch in root.inside_out():
            if not branch.options.drop_repeats:
                continue
            inner = dataframe(repeats.filter(f"depth > {branch.depth}"))["event_key"]
            kept = events[events["day"].between(start, end) & ~events.index.isin(inner)]
            lists = [(part.options.name, part.own(kept)) for part in branch.parts()]
            for (earlier_name, earlier), (later_name, later) in combinations(lists, 2):
                shared = len(pair_up(marks(later), marks(earlier))[0])
                rows.append(
                    {
                        "dataset": branch.dataset,
                        "earlier_list": earlier_name,
                        "later_list": later_name,
                        "earlier_count": len(earlier),
                        "later_count": len(later),
                        "shared_count": shared,
                        "earlier_share": float(ratio(shared, len(earlier))),
                        "later_share": float(ratio(shared, len(later))),
                    }
                )
    return rows
