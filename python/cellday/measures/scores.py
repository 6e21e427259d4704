"""The rows of the two grid score tables."""

from typing import Any

import numpy as np
import pandas as pd

from cellday.measures.agreement import correlations
from cellday.measures.panels import CellPanel, daily_series, plain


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
