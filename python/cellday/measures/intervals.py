"""95% intervals for scores and for the differences between systems."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from scipy import special

from cellday.common.geometry import Floats
from cellday.common.relations import stack
from cellday.measures.resampling import Evidence, block_length, step_weights

FEWEST_STEPS = 14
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


def interval_rows(evidence: Evidence) -> pd.DataFrame:
    """The rows of `int_intervals`: each system alone, then each two."""
    steps = evidence.step_count
    weights = step_weights(steps) if steps >= FEWEST_STEPS else np.ones((1, steps))
    scores = evidence.scores(weights)
    systems = np.array(list(scores), object)
    first, second = np.triu_indices(len(systems), 1)
    parts = []
    for metric, rule in scores[systems[0]]:
        values = np.array([scores[system][metric, rule] for system in systems])
        scale = _SHARE if rule else _SCALES.get(metric.rsplit("_")[-1], _SHARE)
        alone = {"system": systems, "other_system": None} | limits(values, steps, scale)
        paired = {"system": systems[first], "other_system": systems[second]} | limits(
            values[first] - values[second], steps, _PLAIN
        )
        for rows in (alone, paired):
            parts.append(pd.DataFrame(rows).assign(metric=metric, rule=rule))
    return stack(iter(parts))


def limits(values: Floats, step_count: int, scale: Scale) -> dict[str, Floats]:
    """From rows that hold an estimate and then its resamples.

    A month has only a handful of blocks, and percentile intervals from so few are far
    too narrow. So the resamples give a standard error, which is corrected for the
    number of blocks and read against Student's t.
    """
    estimate = values[:, 0]
    low, high = np.full((2, len(values)), np.nan)
    if values.shape[1] > 1:
        forth, back = scale
        is_sound = np.isnan(values).mean(axis=1) <= MOST_UNDEFINED
        scaled = forth(values[is_sound])
        blocks = step_count / block_length(step_count)
        error = np.nanstd(scaled[:, 1:], axis=1) * np.sqrt(blocks / (blocks - 1))
        margin = special.stdtrit(blocks - 1, 0.975) * error
        low[is_sound] = np.minimum(back(scaled[:, 0] - margin), estimate[is_sound])
        high[is_sound] = np.maximum(back(scaled[:, 0] + margin), estimate[is_sound])
    return {"estimate": estimate, "low": low, "high": high}
