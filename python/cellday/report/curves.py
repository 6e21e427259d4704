"""The page's line charts: active cells over time, tolerance and lag."""

import math

from cellday.display.queries import DISPLAY_SQL, Record, grouped, records
from cellday.results import Results
from cellday.study import GOLD

MOST_STEPS = 1_200


def curve_data(results: Results, study: Record, systems: list[str]) -> Record:
    datasets = [GOLD, *systems]
    run = math.ceil(study["step_count"] / MOST_STEPS)
    rows = DISPLAY_SQL.records(results, "daily", datasets=datasets, run=run)
    daily = grouped(rows, "dataset")
    tolerance = grouped(records(results, "tolerance_scores"), "system")
    # Over the few steps that a long lag leaves, a correlation is mostly noise.
    shifts = records(results, "lag_scores")
    shifts = [row for row in shifts if 2 * row["step_count"] >= study["step_count"]]
    lags = grouped(shifts, "system")
    return {
        "run": run,
        "dates": [row["event_date"].isoformat() for row in daily[GOLD]],
        "active": [
            [_short(row["active_cell_count"]) for row in daily[dataset]]
            for dataset in datasets
        ],
        "tolerance": [
            _columns(tolerance[system], "radius_cells", "radius_days", "fss")
            for system in systems
        ],
        "lags": [
            _columns(lags[system], "lag_days", "daily_pearson", "cell_day_pearson")
            for system in systems
        ],
    }


def _short(value: float | None) -> float | None:
    if value is None:
        return None
    return int(value) if value == int(value) else round(value, 3)


def _columns(rows: list[Record], *names: str) -> Record:
    rows = sorted(rows, key=lambda row: row[names[0]])
    return {name: [_short(row[name]) for row in rows] for name in names}
