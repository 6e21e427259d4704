"""The study's period, with its open ends taken from the lists' own dates."""

from datetime import date

import numpy as np
import pandas as pd

from cellday.common.geometry import Integers
from cellday.errors import InputError
from cellday.study.schema import Period, Study

MOST_DAYS = 100_000
STRAY_SHARE = 0.02
FEWEST_ROWS_FOR_A_STRAY = 20
DAYS_PER_STRAY_DAY = 5
"""A tail with a row on more than one day in this many is thin but real."""
LONG_GAP_DAYS = 100
LONG_GAP_FACTOR = 10


def choose_period(study: Study, list_days: pd.DataFrame) -> tuple[date, date]:
    """From the rows of `int_list_days`."""
    is_shared = study.period == "shared"
    given = study.period if isinstance(study.period, Period) else Period()
    start, end = given.start, given.end
    if start is None or end is None:
        names = list(study.datasets)
        spans = {
            names[key]: span
            for key, own in list_days.groupby("dataset_key")
            if (is_shared or key == 0) and (span := covered(own, given))
        }
        if names[0] not in spans:
            raise InputError(
                "The gold list has no dated event to take the period from. "
                "Check its file, its `where` and the study's `period`."
            )
        start = start or max(first for first, _ in spans.values())
        end = end or min(last for _, last in spans.values())
        if start > end:
            lines = "".join(f"\n  {name}: {a} to {b}" for name, (a, b) in spans.items())
            raise InputError(
                f"`period: shared`: no day is covered by every list.{lines}"
            )
    if (end - start).days >= MOST_DAYS:
        raise InputError(
            f"The period {start} to {end} is over the limit of {MOST_DAYS:,} days. "
            "Check the years, or set a shorter `period`."
        )
    return start, end


def covered(list_days: pd.DataFrame, given: Period) -> tuple[date, date] | None:
    """One list's first and last date within the stated ends, less its strays."""
    list_days = list_days.sort_values("event_date")
    dates = list_days["event_date"].to_numpy("datetime64[D]")
    is_inside = (dates >= np.datetime64(given.start or date.min)) & (
        dates <= np.datetime64(given.end or date.max)
    )
    dates, counts = dates[is_inside], list_days["event_count"].to_numpy()[is_inside]
    if not len(dates):
        return None
    total = counts.sum()
    allowance = max(STRAY_SHARE * total, total >= FEWEST_ROWS_FOR_A_STRAY)
    # A far stray can hide a nearer one, so cutting goes on while it can.
    while cut := _smallest_cut(dates.astype(np.int64), counts, allowance, given):
        allowance -= counts.sum() - counts[cut].sum()
        dates, counts = dates[cut], counts[cut]
    return dates[0].item(), dates[-1].item()


def _smallest_cut(
    days: Integers, counts: Integers, allowance: float, given: Period
) -> slice | None:
    """The days left when the fewest rows that are strays are cut from the ends."""
    gaps = np.diff(days)
    heads = [0] if given.start else _thin_ends(days, counts, allowance)
    tails = [0] if given.end else _thin_ends(-days[::-1], counts[::-1], allowance)
    before = np.r_[0, np.cumsum(counts)]
    cuts = sorted(
        (before[head] + before[-1] - before[len(days) - tail], head, len(days) - tail)
        for head in heads
        for tail in tails
        if head or tail
    )
    for row_count, first, stop in cuts:
        if row_count > allowance:
            break
        is_halved = 2 * (days[stop - 1] - days[first] + 1) <= days[-1] - days[0] + 1
        # No mistyped year halves a list of several years, yet it adds hundreds of
        # empty days. It shows as a gap far longer than any inside the list.
        edge_gaps = [gaps[at - 1] for at in (first, stop) if 0 < at < len(days)]
        if is_halved or min(edge_gaps) > max(
            LONG_GAP_DAYS, LONG_GAP_FACTOR * gaps[first : stop - 1].max(initial=0)
        ):
            return slice(first, stop)
    return None


def _thin_ends(days: Integers, counts: Integers, allowance: float) -> list[int]:
    """How many of the first days could be strays: few rows, far apart, before a gap."""
    size = np.arange(1, len(days))
    is_thin = (
        (np.cumsum(counts)[:-1] <= allowance)
        & (days[1:] - days[0] >= DAYS_PER_STRAY_DAY * size)
        & (np.diff(days) >= DAYS_PER_STRAY_DAY)
    )
    return [0, *size[is_thin].tolist()]
