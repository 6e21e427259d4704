"""The study's period, and its days grouped into time steps."""

from datetime import date

import numpy as np
import pandas as pd

from cellday.errors import InputError
from cellday.study.schema import Period

STRAY_SHARE = 0.005
MOST_DAYS = 100_000


def choose_period(given: Period, gold: pd.DataFrame) -> tuple[date, date]:
    """The period as given, with an open end taken from the gold list's dates."""
    start, end = given.start, given.end
    if start is None or end is None:
        rows = within(gold, given)
        if rows.empty:
            raise InputError(
                "The gold list has no dated event to take the period from. "
                "Check its file, its `where` and the study's `period`."
            )
        rows = rows.sort_values(["event_date", "event_key"])
        _refuse_strays(rows, open_start=start is None, open_end=end is None)
        start = start or rows["event_date"].iloc[0].date()
        end = end or rows["event_date"].iloc[-1].date()
    if (end - start).days >= MOST_DAYS:
        raise InputError(
            f"The period {start} to {end} is over the limit of {MOST_DAYS:,} days. "
            "Check the years, or set a shorter `period`."
        )
    return start, end


def within(rows: pd.DataFrame, period: Period) -> pd.DataFrame:
    start, end = period.start or date.min, period.end or date.max
    days = rows["event_date"].to_numpy("datetime64[D]")
    return rows[(days >= np.datetime64(start)) & (days <= np.datetime64(end))]


def _refuse_strays(rows: pd.DataFrame, open_start: bool, open_end: bool) -> None:
    """One mistyped year would add thousands of empty days and move every score."""
    days = rows["event_date"].to_numpy("datetime64[D]").astype(np.int64)
    cuts = np.flatnonzero(np.diff(days) > 365) + 1
    few = STRAY_SHARE * len(rows)
    first = max(cuts[cuts < few], default=0) if open_start else 0
    last = min(cuts[len(rows) - cuts < few], default=None) if open_end else None
    usual = rows.iloc[first:last]
    strays = rows.drop(usual.index)
    if strays.empty:
        return
    lines = [
        f"  {row.source_file}, row {row.source_row}: {row.event_date.date()}"
        for row in strays.head(10).itertuples()
    ]
    start, end = (usual["event_date"].iloc[at].date() for at in (0, -1))
    raise InputError(
        f"{len(strays)} of the gold list's {len(rows):,} dates lie over a year from "
        "all the rest:\n"
        + "\n".join(lines)
        + "\nCorrect them, or set the period in the "
        f"study file, as `period: {{start: {start}, end: {end}}}`, or with "
        f"`--period {start} {end}`."
    )


def calendar(start: date, end: date, time: str) -> pd.DataFrame:
    """Each day with its step: the day itself, its Monday or the first of its month."""
    days = np.arange(np.datetime64(start), np.datetime64(end) + 1)
    first_days = {
        "day": days,
        "week": np.busday_offset(days, 0, roll="backward", weekmask="Mon"),
        "month": days.astype("datetime64[M]").astype("datetime64[D]"),
    }[time]
    step = np.unique(first_days, return_inverse=True)[1]
    return pd.DataFrame({"event_date": days, "step_date": first_days, "step": step})
