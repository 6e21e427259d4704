"""Reports of one event within a list: the paper's NexusDdpl."""

import re
from collections.abc import Callable, Iterator, Sequence

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from cellday.common.arrays import Flags
from cellday.common.geometry import Floats, Integers, chord_km
from cellday.study import Dedupe

_NOT_PROSE = re.compile(r"(?:https?://|www\.|pic\.twitter\.com/)\S+|(?<!\w)[#@]\w+:?")
_HALF_SIDE = 1.001
"""Of the cube that is searched around an event, with room for rounding."""
_EVENTS_AT_ONCE = 5000
_PAIRS_AT_ONCE = 50_000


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
    nearness = _Nearness(events, options)
    keeper, is_kept = np.arange(len(events)), np.ones(len(events), bool)
    is_alike = _text_test(events, nearness, options)
    # Lists and memory views are quickest item by item.
    pole, stays = events["pole"].tolist(), is_kept.data
    for earlier, later in nearness.pairs(is_kept):
        alike = is_alike(earlier, later)
        for one, other in zip(
            earlier[alike].tolist(), later[alike].tolist(), strict=True
        ):
            if stays[one] and stays[other] and pole[one] * pole[other] >= 0:
                keeper[other], stays[other] = one, False
                # A kept event of no pole takes that of its first repeat that has one.
                pole[one] = pole[one] or pole[other]
    return keeper


class _Nearness:
    """Finds the events that are within `km` and `days` of each other."""

    def __init__(self, events: pd.DataFrame, options: Dedupe) -> None:
        self.reach, self.days = float(chord_km(options.km)) + 1e-9, options.days
        self.xyz, self.day = (
            events[["x", "y", "z"]].to_numpy(),
            events["day"].to_numpy(),
        )
        # On this scale, a cube of side 2 around an event holds all that are near it.
        self.points = np.c_[self.xyz / self.reach, self.day / (self.days + 0.5)]

    def pairs(self, is_kept: Flags) -> Iterator[tuple[Integers, Integers]]:
        """Each earlier event with the later ones near it, in order, some at a time.

        Events that the caller has struck from `is_kept` are passed over from then on,
        so a crowd that folds into one event costs its size.
        """
        stop = 0
        while (start := stop) < len(self.day):
            # A stretch of days, and those that it reaches: a small tree is quicker.
            day = self.day[min(start + _EVENTS_AT_ONCE, len(self.day) - 1)]
            ends = [day + self.days, day + 2 * self.days]
            stop, end = np.searchsorted(self.day, ends, "right")
            tree = KDTree(self.points[start:end], balanced_tree=False)
            for block, own in self._blocks(np.arange(start, stop), tree, is_kept):
                found = own.sparse_distance_matrix(tree, _HALF_SIDE, np.inf, "ndarray")
                earlier, later = block[found["i"]], start + found["j"]
                is_open = (earlier < later) & is_kept[later]
                yield self._near(earlier[is_open], later[is_open])

    def _blocks(
        self, events: Integers, tree: KDTree, is_kept: Flags
    ) -> Iterator[tuple[Integers, KDTree]]:
        """The kept events with their tree, as many at a time as have few pairs."""
        size = _EVENTS_AT_ONCE
        while len(events):
            ahead = events[:_EVENTS_AT_ONCE]
            block = ahead[is_kept[ahead]][:size]
            own = KDTree(self.points[block], balanced_tree=False)
            count = own.count_neighbors(tree, _HALF_SIDE, np.inf) if len(block) else 0
            if count <= _PAIRS_AT_ONCE or len(block) == 1:
                if count:
                    yield block, own
                events = events[(block if count else ahead)[-1] + 1 - events[0] :]
            # Aim at half the limit, so that the next block seldom has to be cut again.
            size = max(len(block) * _PAIRS_AT_ONCE // (2 * count + 1), 1)

    def _near(self, earlier: Integers, later: Integers) -> tuple[Integers, Integers]:
        is_near = ((self.xyz[earlier] - self.xyz[later]) ** 2).sum(
            axis=1
        ) <= self.reach**2
        is_near &= self.day[later] - self.day[earlier] <= self.days
        pairs = np.sort((earlier << 32 | later)[is_near])
        return pairs >> 32, pairs & 0xFFFFFFFF


def _text_test(
    events: pd.DataFrame, nearness: _Nearness, options: Dedupe
) -> Callable[[Integers, Integers], Flags]:
    """Tells which pairs have texts near enough, if the study compares them."""
    is_compared = np.zeros(len(events), bool)
    if (most := options.text_distance) is not None:
        for earlier, later in nearness.pairs(np.ones(len(events), bool)):
            is_compared[earlier] = is_compared[later] = True
    if most is None or not is_compared.any():
        return lambda earlier, _: np.ones(len(earlier), bool)
    from cellday.common.embedding import embed

    text = np.zeros(len(events), np.int64)
    text[is_compared], distinct = pd.factorize(events["text"][is_compared])
    vectors = embed(list(distinct), options.model)

    def is_alike(earlier: Integers, later: Integers) -> Flags:
        return 1 - np.vecdot(vectors[text[earlier]], vectors[text[later]]) < most

    return is_alike
