"""The page's line charts: active cells over time, tolerance, lag and threshold."""

import math

from cellday.display.queries import DISPLAY_SQL, Record, grouped, records
from cellday.results import Results
from cellday.study import GOLD

MOST_STEPS = 1_200


def curve_data(results: Results, study: Record, details: list[Record]) -> Record:
    systems = [own["system"] for own in details]
    datasets = [GOLD, *systems]
    run = math.ceil(study["step_count"] / MOST_STEPS)
    rows = DISPLAY_SQL.records(results, "daily", datasets=datasets, run=run)
    daily = grouped(rows, "dataset")
    tolerance = grouped(records(results, "tolerance_scores"), "system")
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
            None
            if own["timing"].verdict == "too_short"
            else _columns(own["lags"], "lag_days", "cell_day_spearman")
            for own in details
        ],
        "thresholds": [
            {
                days: _columns(
                    rows, "threshold", "precision", "recall", "f1", "is_chosen"
                )
                | {"threshold": [row["threshold"] for row in rows]}
                for days, rows in own["thresholds"].items()
            }
            for own in details
        ],
    }


def _short(value: float | None) -> float | None:
    if value is None:
        return None
    return int(value) if value == int(value) else round(value, 3)


def _columns(rows: list[Record], *names: str) -> Record:
    rows = sorted(rows, key=lambda row: row[names[0]])
    return {name: [_short(row[name]) for row in rows] for name in names}
