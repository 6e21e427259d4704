"""A floor for the correlations: a guess that knows only where people live."""

from typing import Any

import numpy as np
import pandas as pd

from cellday.measures.agreement import correlations, ratio
from cellday.measures.panels import plain


def cell_populations(cells: pd.DataFrame, towns: pd.DataFrame) -> pd.Series:
    """The people in the towns of each of the study's cells or zones."""
    people = towns.groupby("gid")["population"].sum()
    return people.reindex(cells["gid"].sort_values(), fill_value=0)


def population_scores(
    population: pd.Series, gold: pd.DataFrame, step_count: int
) -> dict[str, Any]:
    """Scores of the gold total, shared among cells by population and evenly in time."""
    # In one order, the sums below come out the same to the last digit.
    gold = gold.sort_values(["gid", "event_date"])
    share = np.nan_to_num(ratio(population.to_numpy(float), population.sum()))
    guess = share * gold["event_count"].sum() / step_count
    cell = population.index.get_indexer(gold["gid"])
    empty_steps = step_count - np.bincount(cell, minlength=len(guess))
    scores = correlations(
        np.r_[gold["event_count"], np.zeros(len(guess))],
        np.r_[guess[cell], guess],
        np.r_[np.ones(len(cell)), empty_steps],
    )
    return {"reference": "population", "n": len(guess) * step_count} | {
        f"cell_day_{name}": value for name, value in plain(scores).items()
    }
