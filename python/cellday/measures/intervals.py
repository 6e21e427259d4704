"""95% intervals for scores and for the differences between systems."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from cellday.common.geometry import Floats
from cellday.common.relations import stack
from cellday.measures.resampling import (
    FEWEST_STEPS,
    Evidence,
    Metric,
    block_length,
)

MOST_UNDEFINED = 0.05

Scale = tuple[Callable[[Any], Floats], Callable[[Any], Floats]]

# On these scales a measure's spread hardly depends on its value, and limits stay legal.
_CORRELATION: Scale = (lambda r: np.arctanh(np.clip(r, -0.9999, 0.9999)), np.tanh)
_ERROR: Scale = (np.cbrt, lambda root: np.maximum(root, 0) ** 3)
_SHARE: Scale = (
    lambda share: np.arcsin(np.sqrt(np.minimum(share, 1))),
    lambda angle: np.sin(np.clip(angle, 0, np.pi / 2)) ** 2,
)
_PLAIN: Scale = (np.asarray, np.asarray)
_SCALES = {"pearson": _CORRELATION, "spearman": _CORRELATION, "rmse": _ERROR}


def score_intervals(evidence: Evidence) -> pd.DataFrame:
    """Each system's measures."""
    parts = []
    for (metric, rule), values in evidence.resampled.items():
        scale = _SHARE if rule else _SCALES.get(metric.rsplit("_")[-1], _SHARE)
        below, above = _least_margins(evidence, (metric, rule), values[:, 0])
        found = limits(values, evidence.step_count, scale, below, above)
        names = {"system": evidence.systems, "metric": metric, "rule": rule}
        parts.append(pd.DataFrame(names | found))
    return stack(parts)


def score_differences(evidence: Evidence) -> pd.DataFrame:
    """The differences between each two systems, from the same resamples."""
    systems = np.array(evidence.systems, object)
    first, second = np.triu_indices(len(systems), 1)
    pairs = {"system": systems[first], "other_system": systems[second]}
    parts = []
    for (metric, rule), values in evidence.resampled.items() if len(first) else ():
        below, above = _least_margins(evidence, (metric, rule), values[:, 0])
        found = limits(
            values[first] - values[second],
            evidence.step_count,
            _PLAIN,
            np.hypot(below[first], above[second]),
            np.hypot(above[first], below[second]),
        )
        parts.append(pd.DataFrame(pairs | {"metric": metric, "rule": rule} | found))
    return stack(parts)


def _least_margins(
    evidence: Evidence, metric: Metric, estimate: Floats
) -> tuple[Floats, Floats]:
    """How far an interval must reach below and above a score that is at its very limit.

    Every resample of such a score is the same, yet n successes in n trials do not show
    that none can fail. Wilson's interval says what share might.
    """
    name, rule = metric
    squared = _critical_value(max(evidence.step_count, FEWEST_STEPS)) ** 2
    share = squared / (evidence.trial_counts(metric) + squared)
    is_zero, is_one = (np.isclose(estimate, end, 0, 1e-12) for end in (0, 1))
    if not rule and name.endswith("rmse"):
        return 0 * share, np.where(is_zero, np.sqrt(share), 0)
    is_correlation = not rule and name.endswith(("pearson", "spearman"))
    return is_one * share, np.where(is_zero & (not is_correlation), share, 0)


def _critical_value(step_count: int) -> float:
    return special.stdtrit(step_count / block_length(step_count) - 1, 0.975)


def limits(
    values: Floats, step_count: int, scale: Scale, below: Floats, above: Floats
) -> dict[str, Floats]:
    """From rows that hold an estimate and then its resamples.

    A month has only a handful of blocks, and percentile intervals from so few are far
    too narrow. So the resamples give a standard error, which is corrected for the
    number of blocks and read against Student's t. The interval reaches at least
    `below` and `above` the estimate.
    """
    estimate = values[:, 0]
    low, high = np.full((2, len(values)), np.nan)
    if values.shape[1] > 1:
        forth, back = scale
        is_sound = np.isnan(values).mean(axis=1) <= MOST_UNDEFINED
        scaled = forth(values[is_sound])
        blocks = step_count / block_length(step_count)
        error = np.nanstd(scaled[:, 1:], axis=1) * np.sqrt(blocks / (blocks - 1))
        margin = _critical_value(step_count) * error
        low[is_sound] = np.minimum(
            back(scaled[:, 0] - margin), (estimate - below)[is_sound]
        )
        high[is_sound] = np.maximum(
            back(scaled[:, 0] + margin), (estimate + above)[is_sound]
        )
    return {"estimate": estimate, "low": low, "high": high}
