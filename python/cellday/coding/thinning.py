"""Stage 5: fewer events, by what all the reports of a place and day say together."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.coding.recipe import Thin
from cellday.coding.selecting import Mask, as_mask
from cellday.common.geometry import to_xyz
from cellday.study import Dedupe

Batches = Callable[[], Iterable[pa.Table]]
"""Gives the same events in the same order whenever it is called."""


def is_complete(events: pa.Table) -> Mask:
    """Which rows have a place and a date. Thinning leaves the others alone."""
    return as_mask(
        pc.and_(
            events["place_key"].is_valid(), events["date"].is_valid()
        ).combine_chunks()
    )


def thinned(batches: Batches, settings: Thin) -> Iterable[pa.Table]:
    """The events that the rules keep. Each rule reads what the one before it left."""
    if settings.least_reports > 1 or settings.only_new_places:
        batches = _well_reported(batches, settings)
    if settings.one_per_place_and_day:
        batches = _one_of_each(batches)
    if settings.dedupe:
        return _without_repeats(batches, settings.dedupe)
    return batches()


def _place_days(events: pa.Table) -> list[tuple[str, int]]:
    complete = events.select(["place_key", "date"]).filter(is_complete(events))
    days = complete["date"].cast(pa.int32()).to_pylist()
    return list(zip(complete["place_key"].to_pylist(), days, strict=True))


def _keep(events: pa.Table, of_complete: Iterable[bool]) -> pa.Table:
    is_kept = ~is_complete(events)
    is_kept[~is_kept] = list(of_complete)
    return events.filter(is_kept)


def _well_reported(batches: Batches, settings: Thin) -> Batches:
    counts: Counter[tuple[str, int]] = Counter()
    for events in batches():
        counts.update(_place_days(events))
    kept = {key for key, count in counts.items() if count >= settings.least_reports}
    if settings.only_new_places:
        kept = {(place, day) for place, day in kept if (place, day - 1) not in kept}
    return lambda: (
        _keep(events, (key in kept for key in _place_days(events)))
        for events in batches()
    )


def _one_of_each(batches: Batches) -> Batches:
    def firsts() -> Iterator[pa.Table]:
        seen: Counter[tuple[str, int]] = Counter()
        for events in batches():
            is_first = []
            for key in _place_days(events):
                is_first.append(not seen[key])
                seen[key] += 1
            yield _keep(events, is_first)

    return firsts


def _without_repeats(batches: Batches, options: Dedupe) -> Iterator[pa.Table]:
    from cellday.repeats.dedupe import repeats_within

    needed = [
        "latitude",
        "longitude",
        "date",
        *(["text"] if options.text_distance else []),
    ]
    parts = [events.filter(is_complete(events)).select(needed) for events in batches()]
    if not parts:
        return
    whole = pa.concat_tables(parts)
    day = whole["date"].cast(pa.int32()).to_numpy().astype(np.int64)
    xyz = to_xyz(whole["latitude"].to_numpy(), whole["longitude"].to_numpy())
    is_kept = np.ones(len(day), bool)
    # Days that cannot reach each other go one at a time, so few embeddings are held.
    run = day if options.days == 0 else np.zeros_like(day)
    order = np.argsort(run, kind="stable")
    for rows in np.split(order, np.flatnonzero(np.diff(run[order])) + 1):
        texts = whole["text"].take(rows).to_pylist() if options.text_distance else None
        is_kept[rows] = repeats_within(xyz[rows], day[rows], texts, options) < 0
    ends = np.cumsum([len(part) for part in parts])
    for events, own in zip(batches(), np.split(is_kept, ends[:-1]), strict=True):
        yield _keep(events, own)
