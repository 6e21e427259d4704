"""Walks each data set's merges from the inside out, and finds what repeats."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import combinations
from typing import Any

import pandas as pd

from cellday.common.geometry import to_xyz
from cellday.common.relations import Relation, dataframe, stack
from cellday.errors import InputError
from cellday.measures.agreement import ratio
from cellday.repeats.dedupe import repeats_within
from cellday.repeats.pairing import clues, pair_up, town_ids
from cellday.study import Study
from cellday.study.branches import Branch, roots

_DEDUPE_COLUMNS = "list_key", "day", "latitude", "longitude", "type_pole", "text"
_TOWN_COLUMNS = (
    *("town_id", "latitude", "longitude", "precision"),
    *("city", "names_city", "admin1", "country"),
)


def _own(branch: Branch, events: pd.DataFrame) -> pd.DataFrame:
    return events[events["list_key"].between(branch.first_key, branch.stop_key - 1)]


def _pairs_lists(root: Branch) -> bool:
    return any(each.options.drop_repeats for each in root.inside_out())


def _events(root: Branch, compared: Relation, columns: Sequence[str]) -> pd.DataFrame:
    own = compared.filter(
        f"list_key >= {root.first_key} and list_key < {root.stop_key}"
    )
    return (
        dataframe(own.select("event_key", *columns)).set_index("event_key").sort_index()
    )


def compared_towns(study: Study, compared: Relation) -> Iterator[pd.DataFrame]:
    """The rows of `int_compared_towns`."""
    for root in filter(_pairs_lists, roots(study)):
        towns = town_ids(_events(root, compared, _TOWN_COLUMNS), study.places)
        yield towns.dropna().astype("int64").reset_index()


def _roots(
    study: Study, compared: Relation, towns: Relation
) -> Iterator[tuple[Branch, pd.DataFrame]]:
    for root in roots(study):
        if _pairs_lists(root):
            events = _events(root, compared, [*_DEDUPE_COLUMNS, "type", "url"])
            yield root, events.join(dataframe(towns).set_index("event_key"))
        elif root.options.finds_repeats:
            yield root, _events(root, compared, _DEDUPE_COLUMNS)


def find_repeats(study: Study, compared: Relation, towns: Relation) -> pd.DataFrame:
    """The rows of `int_repeats`."""
    found = []
    for root, events in _roots(study, compared, towns):
        for branch in root.inside_out():
            for find in (_across_parts, _within):
                for repeats in find(branch, _own(branch, events)):
                    found.append(repeats.assign(depth=branch.depth))
                    events = _folded(events, repeats)
    return stack(iter(found))


def _folded(events: pd.DataFrame, repeats: pd.DataFrame) -> pd.DataFrame:
    """The events without these repeats, whose poles pass to what they repeat.

    Otherwise a protest and an assault could both vanish into one untyped event.
    """
    poles = events["type_pole"].loc[repeats["event_key"]].to_numpy()
    kept = events.drop(repeats["event_key"])
    kept.loc[repeats["duplicate_of"][poles != 0], "type_pole"] = poles[poles != 0]
    return kept


def _across_parts(branch: Branch, events: pd.DataFrame) -> Iterator[pd.DataFrame]:
    if not branch.options.drop_repeats:
        return
    first, *rest = (clues(_own(part, events)) for part in branch.parts())
    for later in rest:
        repeat, original = pair_up(later, first, events["type_pole"])
        repeats = pd.DataFrame({"event_key": repeat, "duplicate_of": original})
        yield repeats
        events = _folded(events, repeats)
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
    day, pole = events["day"].to_numpy(), events["type_pole"].to_numpy()
    original = repeats_within(xyz, day, list(events["text"]), options, pole)
    keys = events.index.to_numpy()
    is_repeat = original >= 0
    yield pd.DataFrame(
        {"event_key": keys[is_repeat], "duplicate_of": keys[original[is_repeat]]}
    )


def measure_overlaps(
    study: Study,
    compared: Relation,
    towns: Relation,
    repeats: Relation,
    period: tuple[date, date],
) -> list[dict[str, Any]]:
    """For each two lists of a `drop_repeats` merge, what they share in the period."""
    rows = []
    start, end = ((day - date(1970, 1, 1)).days for day in period)
    for root, events in _roots(study, compared, towns):
        for branch in root.inside_out():
            if not branch.options.drop_repeats:
                continue
            inner = dataframe(repeats.filter(f"depth > {branch.depth}"))["event_key"]
            kept = events[events["day"].between(start, end) & ~events.index.isin(inner)]
            lists = [(part.options.name, _own(part, kept)) for part in branch.parts()]
            for (earlier_name, earlier), (later_name, later) in combinations(lists, 2):
                paired, _ = pair_up(clues(later), clues(earlier), kept["type_pole"])
                shared = len(paired)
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
