"""Floors for the scores: guesses that know where people live, and read no news."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from cellday.common.geometry import Floats
from cellday.measures.agreement import confusion, correlations, precision_recall, ratio
from cellday.measures.panels import plain


@dataclass(frozen=True)
class Frame:
    """The study's cells and days, and the gold list's rows of `cell_days`."""

    cells: pd.DataFrame
    calendar: pd.DataFrame
    gold: pd.DataFrame

    @property
    def step_dates(self) -> pd.Series:
        return self.calendar["step_date"].drop_duplicates().sort_values()

    @property
    def size(self) -> int:
        return len(self.cells) * len(self.step_dates)

    @property
    def gold_counts(self) -> pd.Series:
        """In one order, so that sums come out the same to the last digit."""
        return self.gold.set_index(["gid", "event_date"])["event_count"].sort_index()


def population_scores(frame: Frame, towns: pd.DataFrame) -> dict[str, Any]:
    """The gold total, shared among cells by population and evenly in time."""
    gold, step_count = frame.gold_counts, len(frame.step_dates)
    people = towns.groupby("gid")["population"].sum()
    people = people.reindex(frame.cells["gid"].sort_values(), fill_value=0)
    share = np.nan_to_num(ratio(people.to_numpy(float), people.sum()))
    guess = share * gold.sum() / step_count
    cell = people.index.get_indexer(gold.index.get_level_values("gid"))
    empty_steps = step_count - np.bincount(cell, minlength=len(guess))
    scores = correlations(
        np.r_[gold, np.zeros(len(guess))],
        np.r_[guess[cell], guess],
        np.r_[np.ones(len(cell)), empty_steps],
    )
    return {"reference": "population", "n": frame.size} | _named("cell_day", scores)


def town_scores(
    frame: Frame, events: pd.DataFrame, rule: str, match_count: float
) -> dict[str, Any]:
    """The list `largest_towns`, from its events' dates and cells."""
    step_dates = events["event_date"].map(
        frame.calendar.set_index("event_date")["step_date"]
    )
    own = events.assign(event_date=step_dates).groupby(["gid", "event_date"]).size()
    both = pd.concat([frame.gold_counts, own], axis=1).fillna(0).sort_index()
    gold, guess = (np.r_[counts, 0] for counts in both.to_numpy().T)
    weights = np.r_[np.ones(len(both)), frame.size - len(both)]
    shares = confusion(gold, guess, weights)
    active = (
        (both > 0).groupby("event_date").sum().reindex(frame.step_dates, fill_value=0)
    )
    gold_active, own_active = active.to_numpy().T
    return (
        {"reference": "largest_towns", "n": frame.size, "rule": rule}
        | _named("daily", correlations(gold_active, own_active, np.ones(len(active))))
        | _named("cell_day", correlations(gold, guess, weights))
        | _named(
            "cell_day", {name: shares[name] for name in ("precision", "recall", "f1")}
        )
        | _named("match", precision_recall(match_count, len(events), gold.sum()))
    )


def _named(prefix: str, scores: dict[str, Floats]) -> dict[str, float]:
    return {f"{prefix}_{name}": value for name, value in plain(scores).items()}
