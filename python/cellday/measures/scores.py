"""The rows of the three score tables."""

from typing import Any

import numpy as np
import pandas as pd

from cellday.measures.agreement import correlations, precision_recall
from cellday.measures.panels import CellPanel, daily_series, plain
from cellday.study import GOLD


def daily_scores(daily_cells: pd.DataFrame) -> list[dict[str, Any]]:
    gold, systems = daily_series(daily_cells)
    return [
        {"system": name, "n": len(gold)}
        | plain(correlations(gold, series, np.ones(len(gold))))
        for name, series in systems.items()
    ]


def cell_day_scores(panels: dict[str, CellPanel]) -> list[dict[str, Any]]:
    return [
        {"system": name, "n": panel.cells.sum()}
        | plain(panel.scores(np.ones(panel.cells.shape[0])))
        for name, panel in panels.items()
    ]


def match_scores(
    datasets: pd.DataFrame,
    rules: pd.DataFrame,
    scored_counts: pd.DataFrame,
    matched: pd.DataFrame,
) -> pd.DataFrame:
    keys = ["dataset_key", "rule_key"]
    scored = scored_counts.set_index("dataset")["row_count"]
    rows = (
        datasets[~datasets["is_gold"]]
        .merge(rules, how="cross")
        .join(matched.groupby(keys)["match_count"].sum(), on=keys)
        .fillna({"match_count": 0})
        .sort_values(keys)
    )
    rows = rows.assign(
        system=rows["dataset"],
        system_count=rows["dataset"].map(scored),
        gold_count=scored[GOLD],
    )
    return rows.assign(
        **precision_recall(
            rows["match_count"], rows["system_count"], rows["gold_count"]
        )
    )
