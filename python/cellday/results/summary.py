"""What `cellday score` prints: the frame, the leaderboard and every row's fate."""

import re
from collections.abc import Iterator
from typing import Any

import pandas as pd

from cellday.common.plurals import counted
from cellday.results.integration import integration_parts
from cellday.results.layout import text_table
from cellday.results.luck import FEWEST_EVENTS, floors
from cellday.results.notes import notes_on
from cellday.results.tables import ResultTables

_MEASURES = {
    "daily_pearson": ("daily", "r"),
    "daily_spearman": ("", "rho"),
    "cell_day_pearson": ("cell-day", "r"),
    "cell_day_spearman": ("", "rho"),
    "cell_day_f1": ("", "F1"),
    "match_precision": ("matching", "precision"),
    "match_recall": ("", "recall"),
    "match_f1": ("", "F1"),
}


def summarise(results: ResultTables) -> str:
    parts = integration_parts(results) if results.is_integration else _scores(results)
    paths = results.database, results.report, results.integrated_csv
    parts.append("Results: " + ", ".join(str(path) for path in paths if path))
    # A name from a file must not steer the terminal.
    return re.sub(
        r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", "\n\n".join(filter(None, parts))
    )


def _scores(results: ResultTables) -> list[str]:
    return [
        _frame(results.study.iloc[0]),
        _leaderboard(results),
        _row_counts(results),
        _profiles(results),
        "\n".join(_overlaps(results)),
        "\n".join(f"Note: {note}" for note in notes_on(results)),
    ]


def _frame(study: Any) -> str:
    units = (
        "zones" if pd.notna(study.zones) else f"cells of {study.cell_degrees:g} degrees"
    )
    steps = f" in {counted(study.step_count, study.time_unit)}" * (
        study.time_unit != "day"
    )
    is_long_list = re.fullmatch(r"[A-Z]{2}(, [A-Z]{2}){20,}", study.area)
    area = f"{study.area.count(',') + 1} countries" if is_long_list else study.area
    lines = [
        study.title if pd.notna(study.title) else "",
        f"Area:   {area}; {study.cell_count:,} {units}",
        f"Period: {study.start_date.date()} to {study.end_date.date()}; "
        f"{counted(study.day_count, 'day')}{steps}",
    ]
    return "\n".join(filter(None, lines))


def _number(value: float | None) -> str:
    return "-" if pd.isna(value) else f"{value:z.3f}"


def _percent(share: float | None) -> str:
    return "-" if pd.isna(share) else f"{share:.1%}"


def _leaderboard(results: ResultTables) -> str:
    board = results.leaderboard
    groups, names = zip(*_MEASURES.values(), strict=True)
    extras = {name: cells for name, cells in _beside_f1(results).items() if cells}
    rows = [
        ["", "", *groups, *[""] * len(extras)],
        ["system", "scored", *names, *extras],
    ]
    for row in board.to_dict("records"):
        scores = (_number(row[measure]) for measure in _MEASURES)
        beside = (cells.get(row["system"], "") for cells in extras.values())
        rows.append([row["system"], f"{row['scored_count']:,}", *scores, *beside])
    if "reference_scores" in results.table_names:
        for row in results.reference_scores.to_dict("records"):
            scores = (_number(row.get(measure)) for measure in _MEASURES)
            name = row["reference"].replace("population", "population alone")
            rows.append([f"({name})", "", *scores, *[""] * len(extras)])
    lines = [
        f"Leaderboard, by F1 under the rule '{board['rule'][0]}'",
        text_table(rows),
    ]
    if "chance" in extras:
        lines.append(
            "Chance is the F1 of the same list with its dates shifted by weeks."
        )
    if results.match_scores["gold_count"].max() < FEWEST_EVENTS:
        lines.append(f"Under {FEWEST_EVENTS} gold events are too few to judge by.")
    else:
        lines += [each.sentence for each in floors(results) if each.verdict != "better"]
    return "\n".join(lines)


def _beside_f1(results: ResultTables) -> dict[str, dict[str, str]]:
    """Further columns, as cells by system. A scores-only run has none."""
    columns = {}
    if "chance_scores" in results.table_names:
        found = results.chance_scores.merge(results.leaderboard, on=["system", "rule"])
        columns["chance"] = {
            row.system: _number(row.f1)
            for row in found.dropna(subset="f1").itertuples()
        }
    if "score_intervals" in results.table_names:
        found = results.score_intervals.query("metric == 'match_f1' and low == low")
        columns["95% interval of F1"] = {
            row.system: f"{row.low:.3f} to {row.high:.3f}" for row in found.itertuples()
        }
    return columns


def _profiles(results: ResultTables) -> str:
    if "list_profiles" not in results.table_names:
        return ""
    rows = [
        [row.dataset, _percent(row.unplaced_share), _percent(row.repeat_share)]
        for row in results.list_profiles.itertuples()
    ]
    table = text_table([["data set", "unplaced", "exact repeats"], *rows])
    return f"Rows with no place, and events alike in date, point and type\n{table}"


def _row_counts(results: ResultTables) -> str:
    counts = results.row_counts
    statuses = counts.groupby("status")["row_count"].sum().sort_values(ascending=False)
    order = ["scored", *statuses.index.drop("scored")]
    rows = [["data set", "rows", *order]]
    for name, own in counts.groupby("dataset", sort=False):
        found = own.set_index("status")["row_count"].reindex(order, fill_value=0)
        rows.append([str(name), *(f"{count:,}" for count in (found.sum(), *found))])
    return f"What became of the input rows\n{text_table(rows)}"


def _overlaps(results: ResultTables) -> Iterator[str]:
    for row in results.list_overlaps.itertuples():
        yield (
            f"In {row.dataset}, {row.earlier_list} ({row.earlier_count:,} events) and "
            f"{row.later_list} ({row.later_count:,}) share {row.shared_count:,}."
        )
