"""What could make a reader take a score for more than it is."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from cellday.common.plurals import counted
from cellday.reading import ReadOptions
from cellday.reading.event_types import WORDS, shared_types
from cellday.reading.spelling import fold_type
from cellday.results.place_notes import unfound_names
from cellday.results.tables import ResultTables
from cellday.study import GOLD
from cellday.study.schema import wanted_types

_UNCOVERED_SHARE = 0.1
_UNPLACED_SHARE = 0.25
_MOST_NAMED = 5
_SCORED_OR_UNPLACED = ["scored", "bad_coordinates", "no_location", "place_not_found"]


def notes_on(results: ResultTables, is_private: bool = False) -> Iterator[str]:
    """Each note is worked out from the tables, and says what happened in this run."""
    study = results.study.iloc[0]
    settings = json.loads(study.settings)
    yield from _strays(results, settings.get("period", {}), is_private)
    if study.get("brought_cell_count"):
        yield _brought_cells(study)
    yield from _short_steps(study)
    yield from _outside_scope(results)
    yield from _unused_types(results, wanted_types(settings.get("only_types", [])))
    yield from _gold_unplaced(results)
    yield from unfound_names(results)
    yield from _nothing_scored(results)
    yield from _partial_cover(results, study, settings.get("period") == "shared")


def _ask(results: ResultTables, name: str, **parameters: Any) -> pd.DataFrame:
    query = Path(__file__).with_name("sql") / f"{name}.sql"
    return results.sql(query.read_text("utf-8"), parameters)


def _strays(
    results: ResultTables, period: dict[str, str | None] | str, is_private: bool
) -> Iterator[str]:
    """The gold rows that an open end of the period leaves out."""
    if isinstance(period, str) or (period.get("start") and period.get("end")):
        return
    rows = _ask(
        results,
        "strays",
        has_open_start=not period.get("start"),
        has_open_end=not period.get("end"),
    )
    if len(rows):
        named = [
            f"{day.date()} ({Path(file).name}, row {row})"
            for day, file, row in rows.head(_MOST_NAMED).itertuples(index=False)
        ]
        more = f" and {len(rows) - len(named):,} more" * (len(rows) > len(named))
        which = counted(len(rows), "row") if is_private else ", ".join(named) + more
        yield (
            "the period leaves out gold rows dated far from all the rest: "
            f"{which}. If such a date is right, set the period."
        )


def _brought_cells(study: Any) -> str:
    count, countries = int(study.brought_cell_count), study.countries_left_out
    unit = "cell" if pd.isna(study.zones) else "zone"
    note = f"gold events elsewhere add {counted(count, unit)} to the area"
    if pd.isna(countries):
        return f"{note}."
    return f"{note}; they are too few to bring in the rest of {countries}."


def _outside_scope(results: ResultTables) -> Iterator[str]:
    if "outside_scope" not in set(results.row_counts["status"]):
        return
    for row in _ask(results, "outside_scope", most=_MOST_NAMED).itertuples():
        yield (
            f"{row.row_count:,} of {row.dataset}'s events are of kinds that the gold "
            f"list does not cover ({row.types}), and are not scored. "
            "`only_types: all` scores them."
        )


def _short_steps(study: Any) -> Iterator[str]:
    start, end = study.start_date, study.end_date
    is_whole = {
        "day": True,
        "week": (start.dayofweek, end.dayofweek) == (0, 6),
        "month": start.is_month_start and end.is_month_end,
        "year": start.is_year_start and end.is_year_end,
    }
    if not is_whole[study.time_unit]:
        yield f"the period cuts a {study.time_unit} short; it still counts as one."


def _unused_types(results: ResultTables, only_types: list[str]) -> Iterator[str]:
    if only_types and "type_counts" in results.table_names:
        found = set(results.type_counts["type"])
        words = [(WORDS, fold_type(name)) for name in only_types]
        meant = shared_types(words, ReadOptions())
        for name, word in zip(only_types, words, strict=True):
            if meant[word]["type"] not in found:
                yield f"no event has the type '{name}', which `only_types` names."


def gold_placed(results: ResultTables) -> tuple[int, int]:
    """How many gold rows are scored, and how many would be if all had a place."""
    own = results.row_counts.query("dataset == @GOLD")
    counts = own.set_index("status")["row_count"]
    return counts["scored"], counts.reindex(_SCORED_OR_UNPLACED, fill_value=0).sum()


def _gold_unplaced(results: ResultTables) -> Iterator[str]:
    placed, total = gold_placed(results)
    if placed < (1 - _UNPLACED_SHARE) * total:
        yield (
            f"only {placed:,} of {total:,} gold rows could be placed, and the scores "
            "are about those alone. A system's reports of the others count against it."
        )


def _nothing_scored(results: ResultTables) -> Iterator[str]:
    for name, own in results.row_counts.groupby("dataset", sort=False):
        counts = own.set_index("status")["row_count"]
        if counts.any() and not counts["scored"]:
            verb = "is" if counts.max() == 1 else "are"
            most = f"{counts.max():,} {verb} {counts.idxmax()}"
            yield f"{name} has rows but none scored; {most}."


def _partial_cover(results: ResultTables, study: Any, is_shared: bool) -> Iterator[str]:
    advice = "" if is_shared else " `period: shared` takes only the days of every list."
    ranges = _ask(results, "date_ranges", statuses=_SCORED_OR_UNPLACED).set_index(
        "dataset"
    )
    active = results.daily_cells.query("event_count > 0")
    for name, steps in active.groupby("dataset"):
        first, last = ranges.loc[name]
        covered = (last - first).days + 1
        # A thin list has gaps as long as this between its own events.
        usual_gap = covered / len(steps) - study.day_count / study.step_count
        if study.day_count - covered > max(
            _UNCOVERED_SHARE * study.day_count, 4 * usual_gap
        ):
            subject = "the gold list" if name == GOLD else name
            yield (
                f"{subject} covers only part of the period: {first.date()} to "
                f"{last.date()}. The other days count as having no events.{advice}"
            )
