"""Reports of one event within a list: the paper's NexusDdpl."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from cellday.common.geometry import Floats, Integers, chord_km
from cellday.study import Dedupe

_NOT_PROSE = re.compile(r"(?:https?://|www\.|pic\.twitter\.com/)\S+|(?<!\w)[#@]\w+:?")


def plain_text(text: str | None) -> str:
    """Without hashtags, URLs and account names, which make unlike tweets look alike."""
    return " ".join(_NOT_PROSE.sub(" ", text or "").split())


def repeats_within(
    xyz: Floats,
    day: Integers,
    texts: Sequence[str | None] | None,
    options: Dedupe,
    poles: Integers | None = None,
) -> Integers:
    """For each event, the position of the kept event that it repeats, or -1.

    Events are taken by date and then position. One that is near a kept event repeats
    it; one that is near only repeats is kept, so chains do not collapse. A kept event
    and its repeats never hold opposite `poles`, which are those of their types.
    """
    repeated = np.full(len(day), -1)
    order = np.argsort(day, kind="stable")
    events = pd.DataFrame(np.c_[xyz, day][order], order, ["x", "y", "z", "day"])
    events["pole"] = 0 if poles is None else poles[order]
    if options.text_distance is not None:
        cleaned = pd.Series(map(plain_text, texts or [None] * len(day)), dtype=object)
        # With nothing to compare, an event cannot be shown to repeat another.
        events = events.assign(text=cleaned)[lambda rows: rows["text"] != ""]
    if events.empty:
        return repeated

    # Identical events share the fate of the first of them.
    twin = events.groupby(list(events), sort=False).ngroup().to_numpy()
    first = np.unique(twin, return_index=True)[1]
    position = events.index.to_numpy()
    keeper = position[first][_keepers(events.iloc[first], options)][twin]
    repeated[position] = np.where(keeper == position, -1, keeper)
    return repeated


def _keepers(events: pd.DataFrame, options: Dedupe) -> Integers:
    """For each of distinct events in order, the kept event that stands for it."""
    reach = float(chord_km(options.km)) + 1e-9
    xyz, day = events[["x", "y", "z"]].to_numpy(), events["day"].to_numpy()
    # On this scale, a cube of side 2 around an event holds all that are near it.
    points = np.c_[xyz / reach, day / (options.days + 0.5)]
    gaps = KDTree(points).query(points, [2], p=np.inf, distance_upper_bound=1.001)[0]
    crowded = np.flatnonzero(np.isfinite(gaps[:, 0]))
    tree = KDTree(points[crowded])

    def near(event: int) -> Integers:
        box = crowded[tree.query_ball_point(points[event], 1.001, p=np.inf)]
        is_near = ((xyz[box] - xyz[event]) ** 2).sum(axis=1) <= reach**2
        return box[is_near & (np.abs(day[box] - day[event]) <= options.days)]

    keeper, pole = np.arange(len(events)), events["pole"].to_numpy()
    has_opposites = pole.min() < 0 < pole.max()
    if options.text_distance is not None:
        is_twin = events.duplicated(["x", "y", "z", "day"], keep=False).to_numpy()
        crowded_near = [
            event
            for event in crowded.tolist()
            if is_twin[event] or len(near(event)) > 1
        ]
        if not crowded_near:
            return keeper
        from cellday.common.embedding import embed

        text = np.zeros(len(events), np.int64)
        text[crowded_near], distinct = pd.factorize(events["text"].iloc[crowded_near])
        vectors = embed(list(distinct), options.model)

    for event in crowded.tolist():
        if keeper[event] == event:
            later = near(event)
            later = later[(later > event) & (keeper[later] == later)]
            if options.text_distance is not None:
                distance = 1 - vectors[text[later]] @ vectors[text[event]]
                later = later[distance < options.text_distance]
            if has_opposites and pole[later].any():
                # A kept event of no pole takes that of its first repeat that has one.
                own = pole[event] or pole[later[pole[later] != 0].min()]
                later = later[pole[later] != -own]
            keeper[later] = event
    return keeper
