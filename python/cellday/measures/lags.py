"""Correlation with a system's dates shifted."""

from typing import Any

import numpy as np
import pandas as pd

from cellday.measures.agreement import correlations
from cellday.measures.panels import CellDays, plain

MOST_LAG = 7


def lag_scores(
    gold: CellDays, systems: dict[str, CellDays], step_count: int, cell_count: int
) -> list[dict[str, Any]]:
    """At lag k, the gold list's step t is compared with the system's step t + k."""
    gold_active = np.bincount(gold.step, minlength=step_count)
    rows = []
    for name, system in systems.items():
        system_active = np.bincount(system.step, minlength=step_count)
        index = pd.Index(system.gid * step_count + system.step)
        counts = np.r_[system.count, 0]
        for lag in range(-MOST_LAG, MOST_LAG + 1):
            steps = np.arange(max(0, -lag), min(step_count, step_count - lag))
            daily = plain(
                correlations(
                    gold_active[steps], system_active[steps + lag], np.ones(len(steps))
                )
            )
            in_gold = (gold.step + lag >= 0) & (gold.step + lag < step_count)
            in_system = (system.step - lag >= 0) & (system.step - lag < step_count)
            found = index.get_indexer(
                (gold.gid * step_count + gold.step + lag)[in_gold]
            )
            in_system[found[found >= 0]] = False
            packed = np.r_[
                gold.count[in_gold] << 32 | counts[found], system.count[in_system]
            ]
            pair, cells = np.unique(packed, return_counts=True)
            pair, cells = (
                np.r_[pair, 0],
                np.r_[cells, len(steps) * cell_count - len(packed)],
            )
            cell_day = plain(correlations(pair >> 32, pair & 0xFFFFFFFF, cells * 1.0))
            rows.append(
                {"system": name, "lag_days": lag, "step_count": len(steps)}
                | {f"daily_{key}": daily[key] for key in ("pearson", "spearman")}
                | {f"cell_day_{key}": cell_day[key] for key in ("pearson", "spearman")}
            )
    return rows
