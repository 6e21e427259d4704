"""What the page's map draws, held to a size that opens quickly."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from cellday.display import outlines
from cellday.display.queries import DISPLAY_SQL, Record, grouped, records
from cellday.display.squares import Squares, coarser_squares
from cellday.display.view import View, view_of
from cellday.report.base_map import base_map, packed_rings, scale_of, steps
from cellday.report.listing import packed
from cellday.report.queries import REPORT_SQL
from cellday.results import Results
from cellday.study import GOLD

MOST_OUTCOMES = 100_000
MOST_ZONES = 5_000
MOST_TOWNS = 12_000
MOST_POINTS = 30_000
MOST_POINTS_OF_A_LIST = 4_000
LEAST_PRIVATE_DEGREES = 0.5
"""A smaller square would show where a private gold event is."""


class Picture(NamedTuple):
    """What the map is made of: the zones themselves, or else squares."""

    view: View
    squares: Squares | None
    positions: pa.Table
    """The `position` at which each `gid` is drawn."""
    outcomes: pd.DataFrame


def picture_of(
    results: Results, study: Record, systems: list[str], is_private: bool
) -> Picture:
    """The finest that is small enough."""
    view = view_of(results, study)
    if is_private:
        # The boxes' edges come from the outermost gold events.
        view = view._replace(area=view.area.rounded(), focus=view.focus.rounded())
    for squares, are_zones in _choices(study, view, is_private):
        positions = REPORT_SQL.table(
            results, "positions", are_zones=are_zones, **squares.parameters
        )
        outcomes = REPORT_SQL.dataframe(
            results,
            "outcomes",
            positions=positions,
            systems=systems,
            most=MOST_OUTCOMES + 1,
        )
        if len(outcomes) <= MOST_OUTCOMES:
            break
    return Picture(view, None if are_zones else squares, positions, outcomes)


def map_data(
    results: Results,
    study: Record,
    systems: list[str],
    picture: Picture,
    is_private: bool,
) -> Record:
    view, squares, positions, rows = picture
    drawn = base_map(results, view, outlines.gold_countries(results))
    drawn["outcomes"] = [
        {"positions": steps(own["position"])}
        | {kind: own[kind].tolist() for kind in ("tp", "fn", "fp")}
        for own in (rows[rows["list"] == number] for number in range(len(systems)))
    ]
    if squares is None:
        drawn["zones"] = _zones(results, study, view)
    else:
        drawn["squares"] = _squares(results, squares)
    if not is_private:
        drawn["points"] = _points(results, [GOLD, *systems], view)
        drawn["towns"] = packed(
            REPORT_SQL.table(
                results, "towns", positions=positions, cut=view.cut, most=MOST_TOWNS
            )
        )
    return drawn


def _choices(
    study: Record, view: View, is_private: bool
) -> Iterator[tuple[Squares, bool]]:
    """From the finest on: each zone as itself if they are few, then squares."""
    if study["zones"] is not None and study["cell_count"] <= MOST_ZONES:
        yield next(coarser_squares(study, view)), True
    for squares in coarser_squares(study, view):
        if not is_private or squares.degrees >= LEAST_PRIVATE_DEGREES:
            yield squares, False


def _squares(results: Results, squares: Squares) -> Record:
    """With the area as runs of squares, each a start and a length."""
    found = DISPLAY_SQL.table(results, "area_squares", **squares.parameters)
    area = found["position"].to_numpy()
    is_start = (np.diff(area, prepend=-2) > 1) | (area % squares.width == 0)
    starts = np.flatnonzero(is_start)
    runs = np.column_stack([area[starts], np.diff(starts, append=len(area))])
    return squares._asdict() | {"runs": runs.tolist()}


def _zones(results: Results, study: Record, view: View) -> list[Record]:
    rings = grouped(outlines.zones(results, study, view), "key")
    return [
        {
            "name": (zone["name"] or f"Zone {zone['gid']}")[:60],
            "x": round(zone["longitude"] + 360 * (zone["longitude"] < view.cut), 4),
            "y": round(zone["latitude"], 4),
            "rings": packed_rings(rings.get(zone["gid"], []), scale_of(view)),
        }
        for zone in sorted(records(results, "grid_cells"), key=lambda zone: zone["gid"])
    ]


def _points(results: Results, datasets: list[str], view: View) -> list[Record]:
    rows = DISPLAY_SQL.dataframe(
        results,
        "points",
        datasets=datasets,
        cut=view.cut,
        scale=scale_of(view),
        most=min(MOST_POINTS_OF_A_LIST, MOST_POINTS // len(datasets)),
    )
    owns = (rows[rows["dataset"] == dataset] for dataset in datasets)
    return [
        {column: own[column].tolist() for column in ("x", "y", "event_count", "name")}
        | {"place_count": int(own["place_count"].to_numpy().max(initial=0))}
        for own in owns
    ]
