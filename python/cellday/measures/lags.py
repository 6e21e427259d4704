"""Correlation with a system's dates shifted."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from cellday.common.geometry import Floats, Integers
from cellday.measures.agreement import correlations
from cellday.measures.panels import CellDays

MOST_LAG = 7
_LAGS = np.arange(-MOST_LAG, MOST_LAG + 1)


def lag_scores(
    gold: CellDays, systems: dict[str, CellDays], step_count: int, cell_count: int
) -> list[dict[str, Any]]:
    """At lag k, the gold list's step t is compared with the system's step t + k."""
    overlaps = np.maximum(step_count - np.abs(_LAGS), 0)
    rows = []
    for name, system in systems.items():
        totals = _active_cells(gold, step_count), _active_cells(system, step_count)
        measures = {
            "daily": _by_lag(_pairs(*totals, step_count), overlaps),
            "cell_day": _by_lag(
                _pairs(gold, system, step_count), overlaps * cell_count
            ),
        }
        rows += [
            {"system": name, "lag_days": lag, "step_count": overlaps[at]}
            | {
                f"{level}_{key}": scores[key][at]
                for level, scores in measures.items()
                for key in ("pearson", "spearman")
            }
            for at, lag in enumerate(_LAGS)
        ]
    return rows


def _active_cells(own: CellDays, step_count: int) -> CellDays:
    """The daily series, as if it were one cell's."""
    count = np.bincount(own.step, minlength=step_count)
    return CellDays(np.zeros_like(count), np.arange(step_count), count)


def _pairs(gold: CellDays, system: CellDays, step_count: int) -> Iterator[Integers]:
    """For each lag, the two counts as one number wherever either list has a row."""
    index = pd.Index(system.gid * step_count + system.step)
    counts = np.r_[system.count, 0]
    for lag in _LAGS:
        in_gold = (gold.step + lag >= 0) & (gold.step + lag < step_count)
        in_system = (system.step - lag >= 0) & (system.step - lag < step_count)
        found = index.get_indexer((gold.gid * step_count + gold.step + lag)[in_gold])
        in_system[found[found >= 0]] = False
        yield np.r_[gold.count[in_gold] << 32 | counts[found], system.count[in_system]]


def _by_lag(pairs: Iterable[Integers], sizes: Integers) -> dict[str, Floats]:
    """The correlations of so many cell-days; those that are not listed are (0, 0)."""
    tallies = [np.unique(each, return_counts=True) for each in pairs]
    distinct = np.unique(np.concatenate([[0], *(pair for pair, _ in tallies)]))
    weights = np.zeros((len(tallies), len(distinct)))
    for own, (pair, count) in zip(weights, tallies, strict=True):
        own[np.searchsorted(distinct, pair)] = count
    weights[:, 0] += sizes - weights.sum(axis=1)
    return correlations(distinct >> 32, distinct & 0xFFFFFFFF, weights)
