"""A system's counts beside the gold list's, step by step, ready to be reweighted."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow.compute as pc
from scipy import sparse

from cellday.common.geometry import Floats, Integers
from cellday.common.relations import Relation, arrow
from cellday.measures.agreement import confusion, correlations
from cellday.study import GOLD


@dataclass(frozen=True)
class CellPanel:
    """How many cells had each pair of counts in each time step."""

    gold: Integers
    system: Integers
    cells: sparse.csr_array
    """Steps by pairs. The first pair is (0, 0)."""

    @classmethod
    def build(
        cls, pairs: pd.DataFrame, step_count: int, cell_count: int
    ) -> "CellPanel":
        """From one system's rows of `count_pairs`, which leave out (0, 0)."""
        step = pairs["step"].to_numpy(np.int64)
        cells = pairs["cell_count"].to_numpy(float)
        empty = cell_count - np.bincount(step, cells, step_count)
        values = pairs[["gold_count", "system_count"]].to_numpy(np.int64)
        packed = np.r_[
            np.zeros(step_count, np.int64), values[:, 0] << 32 | values[:, 1]
        ]
        distinct, pair = np.unique(packed, return_inverse=True)
        matrix = sparse.csr_array(
            (np.r_[empty, cells], (np.r_[np.arange(step_count), step], pair))
        )
        return cls(distinct >> 32, distinct & 0xFFFFFFFF, matrix)

    def scores(self, step_weights: Floats) -> dict[str, Floats]:
        weights = (self.cells.T @ step_weights.T).T
        return correlations(self.gold, self.system, weights) | confusion(
            self.gold, self.system, weights
        )


def cell_panels(
    systems: list[str], pairs: pd.DataFrame, step_count: int, cell_count: int
) -> dict[str, CellPanel]:
    of_system = pairs.groupby("system").indices
    return {
        name: CellPanel.build(
            pairs.iloc[of_system.get(name, [])], step_count, cell_count
        )
        for name in systems
    }


def daily_series(
    daily_cells: pd.DataFrame, column: str = "active_cell_count"
) -> tuple[Floats, dict[str, Floats]]:
    """A count in each step, for the gold list and for each system."""
    wide = daily_cells.pivot(
        index="event_date", columns="dataset", values=column
    ).sort_index()
    series = {str(name): wide[name].to_numpy(float) for name in wide}
    return series.pop(GOLD), series


def plain(scores: dict[str, Floats]) -> dict[str, float]:
    return {name: float(value) for name, value in scores.items()}


@dataclass(frozen=True)
class CellDays:
    """One list's non-empty cell-days."""

    gid: Integers
    step: Integers
    count: Integers


def split_cell_days(
    cell_days: Relation, calendar: pd.DataFrame, datasets: pd.DataFrame
) -> tuple[CellDays, dict[str, CellDays]]:
    """The gold list's cell-days and each system's, with dates as step numbers."""
    steps = np.unique(calendar["step_date"].to_numpy("datetime64[D]"))
    table = arrow(cell_days)

    def of(dataset: str) -> CellDays:
        own = table.filter(pc.equal(table["dataset"], dataset))
        step = np.searchsorted(steps, own["event_date"].to_numpy())
        return CellDays(own["gid"].to_numpy(), step, own["event_count"].to_numpy())

    systems = datasets[~datasets["is_gold"]].sort_values("dataset_key")
    return of(GOLD), {name: of(name) for name in systems["dataset"]}
