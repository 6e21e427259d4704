"""Figures 1 and 2 of Giorgi et al. (2021): the map of events, and active cells."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import dates, style, ticker, transforms
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from cellday.common.plurals import counted
from cellday.display import outlines
from cellday.display.queries import DISPLAY_SQL, Record, records
from cellday.display.squares import coarser_squares
from cellday.display.view import View, view_of
from cellday.display.wording import unit_words
from cellday.errors import InputError
from cellday.export.files import Writers
from cellday.results import Results
from cellday.study import GOLD

# Okabe and Ito's colours, each with a mark of its own for print in grey.
_GOLD_COLOUR = "#e69f00"
_LOOKS = (
    ("#0072b2", "o"),
    ("#a33f00", "s"),
    ("#009e73", "^"),
    ("#cc79a7", "D"),
    ("#56b4e9", "v"),
    ("#333333", "P"),
)
MOST_POINTS = 20_000
_WIDTH_INCHES = 7.0
_STYLE = {
    "font.size": 8,
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "cellday",
    "axes.linewidth": 0.5,
    "legend.frameon": False,
}


def paper_figures(
    results: Results, kinds: Sequence[str], chosen: list[str], whole_area: bool
) -> Writers:
    """Unless systems are chosen, the map has the best, and the series the best six."""
    if len(chosen) > len(_LOOKS):
        raise InputError(
            f"A figure can keep {len(_LOOKS)} systems apart. Give fewer --system."
        )
    (study,) = records(results, "study")
    board = results.leaderboard.sort_values(["rank", "system"])
    systems = chosen or list(board["system"][: len(_LOOKS)])
    drawings = {
        "figure1_map": partial(_map, results, study, chosen or systems[:1], whole_area),
        "figure2_daily": partial(_series, results, study, systems),
    }
    return {
        f"{stem}.{kind}": partial(_save, draw)
        for stem, draw in zip(drawings, map(cache, drawings.values()), strict=True)
        for kind in kinds
    }


def _save(draw: Callable[[], Figure], path: Path) -> None:
    with style.context(["default", _STYLE]):
        draw().savefig(path, dpi=300, bbox_inches="tight", metadata={"Date": None})


def _legend(axes: Axes, handles: list[Any], names: list[str], drop: float) -> None:
    """Below the axes. Given outright, a name may start with an underscore."""
    columns = max(1, min(4, 100 // (max(map(len, names)) + 8)))
    below = axes.transAxes + transforms.ScaledTranslation(
        0, -drop, axes.figure.dpi_scale_trans
    )
    axes.legend(
        handles,
        names,
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        bbox_transform=below,
        ncols=columns,
    )


def _series(results: Results, study: Record, systems: list[str]) -> Figure:
    figure = Figure(figsize=(_WIDTH_INCHES, 3))
    axes = figure.subplots()
    names = [GOLD, *systems]
    rows = DISPLAY_SQL.dataframe(results, "daily", datasets=names, run=1)
    lines = []
    for name, (colour, mark) in zip(names, [(_GOLD_COLOUR, ""), *_LOOKS], strict=False):
        own = rows[rows["dataset"] == name]
        lines += axes.plot(
            own["event_date"],
            own["active_cell_count"],
            color=colour,
            marker=mark or ("." if len(own) == 1 else ""),
            markersize=2.5 if mark else 10,
            markevery=len(own) // 40 + 1,
            linewidth=(2.2 if name == GOLD else 1) / min(1 + len(own) / 400, 3),
        )
    axes.set_yscale("function", functions=(np.log1p, np.expm1))
    ticks = [0, *(first * 10**power for power in range(8) for first in (1, 3))]
    axes.set_yticks(ticks, [f"{tick:,}" for tick in ticks])
    axes.set_ylim(-0.1, 1.3 * max(rows["active_cell_count"].max(), 3))
    words = unit_words(study)
    axes.set_ylabel(f"Active {words['cell']}s per {words['day']} (log scale)")
    _mark_dates(axes, study["day_count"])
    axes.grid(axis="y", color="#e4e7eb", linewidth=0.5)
    axes.spines[["top", "right"]].set_visible(False)
    _legend(axes, lines, names, 0.4)
    return figure


def _mark_dates(axes: Axes, day_count: int) -> None:
    if day_count > 70:
        locator: dates.DateLocator = dates.AutoDateLocator(minticks=3, maxticks=8)
    else:
        locator = dates.WeekdayLocator(0) if day_count > 10 else dates.DayLocator()
    first, last = axes.dataLim.intervalx
    margin = max(0.5, (last - first) / 50)
    axes.set_xlim(first - margin, last + margin)
    axes.xaxis.set_major_locator(locator)
    axes.xaxis.set_major_formatter(dates.DateFormatter("%d %b\n%Y"))


def _map(
    results: Results, study: Record, systems: list[str], whole_area: bool
) -> Figure:
    view = view_of(results, study)
    view = view._replace(focus=view.area) if whole_area else view
    box = view.focus
    figure = Figure(figsize=(_WIDTH_INCHES, _WIDTH_INCHES))
    axes = figure.subplots()
    remarks = _draw_units(axes, results, study, view)
    borders = outlines.borders(results, view, outlines.gold_countries(results))
    for level, rings in borders.items():
        width = 0.5 if level == "country" else 0.25
        _draw_lines(axes, _vertices(rings), "#4a5260", width)

    names = [GOLD, *systems]
    points = DISPLAY_SQL.dataframe(
        results, "points", datasets=names, cut=view.cut, scale=1000, most=MOST_POINTS
    )
    marks = []
    for name, (colour, mark) in zip(names, [(_GOLD_COLOUR, ""), *_LOOKS], strict=False):
        own = points[points["dataset"] == name]
        is_inside = own["x"].between(box.west, box.east)
        is_inside &= own["y"].between(box.south, box.north)
        look: dict[str, Any] = (
            {"marker": mark, "markersize": 3.6, "markerfacecolor": "none"}
            if mark
            else {"marker": "o", "markersize": 1.3, "zorder": 4}
        )
        marks += axes.plot(
            own["x"][is_inside],
            own["y"][is_inside],
            linestyle="",
            color=colour,
            markeredgewidth=0.4,
            rasterized=len(own) > MOST_POINTS / 4,
            **look,
        )
        if (own["place_count"] > len(own)).any():
            total = own["place_count"].max()
            remarks.append(f"{name}: the {len(own):,} busiest of {total:,} places.")
        if outside := int((~is_inside).sum()):
            remarks.append(f"{name}: {counted(outside, 'place')} beyond the map.")

    axes.set(xlim=(box.west, box.east), ylim=(box.south, box.north), aspect=box.stretch)
    for axis, sides in ((axes.xaxis, "EW"), (axes.yaxis, "NS")):
        axis.set_major_formatter(ticker.FuncFormatter(partial(_in_degrees, sides)))
    axes.set_xlabel("\n".join(remarks), loc="left", fontsize=6, color="#5a6473")
    _legend(axes, marks, names, 0.25 + 0.11 * len(remarks))
    return figure


def _in_degrees(sides: str, value: float, _: int) -> str:
    value = round((float(value) + 180) % 360 - 180, 6)
    return f"{abs(value):g}°{sides[value < 0] if value % 180 else ''}"


def _vertices(rings: outlines.Rings) -> list[Any]:
    return [np.column_stack([ring["x"], ring["y"]]) for ring in rings]


def _draw_lines(axes: Axes, lines: list[Any], colour: str, width: float) -> None:
    axes.add_collection(
        LineCollection(lines, colors=colour, linewidths=width, zorder=1)
    )


def _draw_units(axes: Axes, results: Results, study: Record, view: View) -> list[str]:
    """The zones' or the cells' edges, and a remark if cells had to be joined."""
    if study["zones"] is not None:
        rings = outlines.zones(results, study, view)
        _draw_lines(axes, _vertices(rings), "#b4bac4", 0.8)
        return []
    squares = next(coarser_squares(study, view))
    positions = DISPLAY_SQL.dataframe(results, "area_squares", **squares.parameters)[
        "position"
    ]
    is_area = np.zeros((squares.height, squares.width), bool)
    is_area.flat[positions.to_numpy()] = True
    edges = np.concatenate([_edges(is_area), _edges(is_area.T)[..., ::-1]])
    lines = edges * squares.degrees + (squares.west, squares.south)
    width = min(0.3, 40 * squares.degrees / view.focus.span)
    _draw_lines(axes, list(lines), "#c5cbd3", width)
    if squares.degrees == study["cell_degrees"]:
        return []
    return [f"Grid lines are {squares.degrees:g}° apart; the cells are smaller."]


def _edges(is_area: Any) -> Any:
    """Unbroken runs of cells' lower and upper edges, as pairs of (column, row)."""
    padded = np.pad(is_area, 1)
    rows, columns = np.nonzero(np.diff(padded[:-1] | padded[1:], axis=1))
    return np.column_stack([columns, rows]).reshape(-1, 2, 2)
