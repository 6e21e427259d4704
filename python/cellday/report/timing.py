"""Whether a system dates its events early or late, as far as the data can tell."""

import math
from statistics import median
from typing import Literal, NamedTuple

from cellday.display.queries import Record
from cellday.measures.resampling import FEWEST_STEPS

LEAST_ERRORS = 3
"""More than the usual two standard errors, because the best of 15 lags is taken."""


class Timing(NamedTuple):
    verdict: Literal["too_short", "unclear", "on_time", "late", "early"]
    lag: int = 0
    is_partly: bool = False
    """Whether that is so of only a part of its events, so that lag 0 fits as well."""


def timing_of(lags: list[Record], cell_days: Record, step_count: int) -> Timing:
    """From a system's rows of `lag_scores` and `cell_day_scores`.

    Events are rare among cell-days, so Spearman's correlation is about the number of
    shared active cell-days over the geometric mean of both lists' numbers. Taking the
    shared ones as a Poisson count gives the error of a difference between two lags.
    """
    if step_count < FEWEST_STEPS:
        return Timing("too_short")
    fit = {
        row["lag_days"]: row["cell_day_spearman"]
        for row in lags
        if row["cell_day_spearman"] is not None
    }
    if 0 not in fit:
        return Timing("unclear")
    hits = cell_days["tp"]
    size = math.sqrt((hits + cell_days["fn"]) * (hits + cell_days["fp"]))

    def stands_out(value: float, other: float) -> bool:
        error = math.sqrt((abs(value) + abs(other)) / size)
        return value - other > LEAST_ERRORS * error

    usual = median(fit.values())
    best = max(fit, key=lambda lag: (fit[lag], -abs(lag)))
    if stands_out(fit[best], fit[0]):
        return Timing("late" if best > 0 else "early", abs(best))
    # Events that go on for days raise the lags on both sides of 0; a delay only one.
    for lag in sorted(fit, key=lambda lag: -fit[lag]):
        is_lopsided = stands_out(fit[lag], fit.get(-lag, fit[lag]))
        if is_lopsided and stands_out(fit[lag], usual):
            return Timing("late" if lag > 0 else "early", abs(lag), is_partly=True)
    if stands_out(fit[0], usual):
        return Timing("on_time")
    return Timing("unclear")
