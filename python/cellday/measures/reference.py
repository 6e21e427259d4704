"""A floor for the correlations: a guess that knows only where people live."""

from typing import Any

import numpy as np
import pandas as pd

from cellday import places
from cellday.common.geometry import cell_id
from cellday.frame.units import zone_ids
from cellday.measures.agreement import correlations, ratio
from cellday.measures.panels import plain
from cellday.study.schema import AreaOptions, Units


def cell_populations(
    gids: pd.Series, units: Units, area: AreaOptions | None
) -> pd.Series:
    """The people in the gazetteer's towns in each of the study's cells or zones."""
    towns = places.towns()
    if units.zones is None:
        gid = cell_id(towns["latitude"], towns["longitude"], units.cell_degrees)
    else:
        gid = zone_ids(units, towns).fill_null(0).to_numpy()
    people = towns.select(["population", "country"]).to_pandas().assign(gid=gid)
    if area is not None and area.countries:
        people = people[people["country"].isin(area.countries)]
    return people.groupby("gid")["population"].sum().reindex(gids, fill_value=0)


def population_scores(
    population: pd.Series, gold: pd.DataFrame, step_count: int
) -> dict[str, Any]:
    """Scores of the gold total, shared among cells by population and evenly in time."""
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
