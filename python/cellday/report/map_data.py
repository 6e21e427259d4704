"""What the page's map draws, held to a size that opens quickly."""

import math

import numpy as np
import pandas as pd

from cellday.display import outlines
from cellday.display.queries import DISPLAY_SQL, Record, grouped, records
from cellday.display.squares import coarser_squares
from cellday.display.view import View, view_of
from cellday.report.queries import REPORT_SQL
from cellday.results import Results
from cellday.study import GOLD

MOST_OUTCOMES = 100_000
MOST_ZONES = 5_000
MOST_POINTS = 30_000
MOST_POINTS_OF_A_LIST = 4_000


def map_data(results: Results, study: Record, systems: list[str]) -> Record:
    view = view_of(results, study)
    # Coordinates are sent as whole numbers of these parts of a degree.
    scale = 10 ** max(2, math.ceil(math.log10(2000 / view.focus.span)))
    units = _zones(results, study, systems, view, scale) or _squares(
        results, study, systems, view
    )
    return units | {
        "area": view.area._asdict(),
        "focus": view.focus._asdict(),
        "stretch": view.focus.stretch,
        "scale": scale,
        "borders": {
            level: _packed(rings, scale)
            for level, rings in outlines.borders(results, view).items()
        },
        "points": _points(results, [GOLD, *systems], view, scale),
    }


def _steps(values: object) -> list[int]:
    """Each whole number less the one before it, which takes fewer digits."""
    return np.diff(np.asarray(values).round().astype(np.int64), prepend=0).tolist()


def _packed(rings: outlines.Rings, scale: int) -> list[list[list[int]]]:
    return [[_steps(np.multiply(ring[axis], scale)) for axis in "xy"] for ring in rings]


def _outcomes(rows: pd.DataFrame, system_count: int) -> list[Record]:
    owns = (rows[rows["list"] == number] for number in range(system_count))
    return [
        {"positions": _steps(own["position"])} | own[["tp", "fn", "fp"]].to_dict("list")
        for own in owns
    ]


def _squares(results: Results, study: Record, systems: list[str], view: View) -> Record:
    for squares in coarser_squares(study, view):
        rows = REPORT_SQL.dataframe(
            results,
            "square_outcomes",
            systems=systems,
            most=MOST_OUTCOMES + 1,
            **squares.parameters,
        )
        if len(rows) <= MOST_OUTCOMES:
            break
    area = DISPLAY_SQL.dataframe(results, "area_squares", **squares.parameters)[
        "position"
    ].to_numpy()
    starts = np.flatnonzero(np.diff(area, prepend=-2) > 1)
    runs = np.column_stack([area[starts], np.diff(starts, append=len(area))])
    return {
        "squares": squares._asdict() | {"runs": runs.tolist()},
        "outcomes": _outcomes(rows, len(systems)),
    }


def _zones(
    results: Results, study: Record, systems: list[str], view: View, scale: int
) -> Record | None:
    """None if the study counts in cells, or has too many zones to draw each."""
    if study["zones"] is None or study["cell_count"] > MOST_ZONES:
        return None
    rows = REPORT_SQL.dataframe(
        results, "zone_outcomes", systems=systems, most=MOST_OUTCOMES + 1
    )
    if len(rows) > MOST_OUTCOMES:
        return None
    rings = grouped(outlines.zones(results, study, view), "key")
    zones = [
        {
            "name": (zone["name"] or f"Zone {zone['gid']}")[:60],
            "x": round(zone["longitude"] + 360 * (zone["longitude"] < view.cut), 4),
            "y": round(zone["latitude"], 4),
            "rings": _packed(rings.get(zone["gid"], []), scale),
        }
        for zone in sorted(records(results, "grid_cells"), key=lambda zone: zone["gid"])
    ]
    return {"zones": zones, "outcomes": _outcomes(rows, len(systems))}


def _points(
    results: Results, datasets: list[str], view: View, scale: int
) -> list[Record]:
    most = min(MOST_POINTS_OF_A_LIST, MOST_POINTS // len(datasets))
    rows = DISPLAY_SQL.dataframe(
        results, "points", datasets=datasets, cut=view.cut, scale=scale, most=most
    )
    owns = (rows[rows["dataset"] == dataset] for dataset in datasets)
    return [
        own[["x", "y", "event_count", "name"]].to_dict("list")
        | {"place_count": int(own["place_count"].to_numpy().max(initial=0))}
        for own in owns
    ]
