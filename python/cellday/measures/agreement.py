"""Correlation, error and confusion of two vectors given as weighted pairs of values.

A panel of a billion cell-days has few distinct pairs, nearly all of its weight on
(0, 0). `weights` may have one row for each resample; results then have as many.
Undefined values are NaN here and NULL once stored.
"""

import numpy as np
from numpy.typing import ArrayLike

from cellday.common.arrays import Flags
from cellday.common.geometry import Floats


def ratio(top: ArrayLike, bottom: ArrayLike) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(np.equal(bottom, 0), np.nan, np.divide(top, bottom))


def precision_recall(
    hits: ArrayLike, system: ArrayLike, gold: ArrayLike
) -> dict[str, Floats]:
    return {
        "precision": ratio(hits, system),
        "recall": ratio(hits, gold),
        "f1": ratio(np.multiply(2, hits), np.add(system, gold)),
    }


def correlations(
    gold: ArrayLike, system: ArrayLike, weights: Floats
) -> dict[str, Floats]:
    """Pearson's r, Spearman's rho with average ranks for ties, and RMSE."""
    gold, system = np.asarray(gold, float), np.asarray(system, float)
    total = weights.sum(axis=-1)
    gold_rank, gold_varies = _ranks(gold, weights)
    system_rank, system_varies = _ranks(system, weights)

    def correlate(one: Floats, other: Floats) -> Floats:
        one = one - ratio((weights * one).sum(axis=-1), total)[..., None]
        other = other - ratio((weights * other).sum(axis=-1), total)[..., None]
        spread = (weights * one**2).sum(axis=-1) * (weights * other**2).sum(axis=-1)
        value = ratio((weights * one * other).sum(axis=-1), np.sqrt(spread))
        return np.where(gold_varies & system_varies, np.clip(value, -1, 1), np.nan)

    return {
        "pearson": correlate(gold, system),
        "spearman": correlate(gold_rank, system_rank),
        "rmse": np.sqrt(ratio(weights @ (gold - system) ** 2, total)),
    }


def _ranks(values: Floats, weights: Floats) -> tuple[Floats, Flags]:
    """Each value's average rank, and whether more than one value has any weight."""
    distinct, index = np.unique(values, return_inverse=True)
    first = np.searchsorted(np.sort(index), np.arange(len(distinct)))
    ties = np.add.reduceat(weights[..., np.argsort(index)], first, axis=-1)
    rank = np.cumsum(ties, axis=-1) - (ties - 1) / 2
    return rank[..., index], np.count_nonzero(ties, axis=-1) > 1


def confusion(gold: ArrayLike, system: ArrayLike, weights: Floats) -> dict[str, Floats]:
    """The two-by-two table of "at least one event", with its ratios."""
    in_gold, in_system = np.greater(gold, 0), np.greater(system, 0)
    tp = weights @ (in_gold & in_system)
    fp = weights @ (~in_gold & in_system)
    fn = weights @ (in_gold & ~in_system)
    tn = weights @ (~in_gold & ~in_system)
    counts = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    return counts | precision_recall(tp, tp + fp, tp + fn)
