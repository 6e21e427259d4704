"""What could make a reader take a score for more than it is."""

import json
from collections.abc import Iterator
from typing import Any

from cellday.reading import ReadOptions
from cellday.reading.event_types import WORDS, fold_type, shared_types
from cellday.results.tables import ResultTables
from cellday.study import GOLD

_UNCOVERED_SHARE = 0.1
_DATE_RANGES = """
    select dataset, min(event_date) as first, max(event_date) as last
    from events where status = 'scored' group by dataset
"""


def notes_on(results: ResultTables) -> Iterator[str]:
    study = results.study.iloc[0]
    settings = json.loads(study.settings)
    yield from _short_steps(study)
    if "period" not in settings:
        yield from _thin_period(results)
    yield from _unused_types(results, settings.get("only_types", ()))
    yield from _nothing_scored(results)
    yield from _partial_cover(results, study)


def _short_steps(study: Any) -> Iterator[str]:
    start, end = study.start_date, study.end_date
    is_whole = {
        "day": True,
        "week": (start.dayofweek, end.dayofweek) == (0, 6),
        "month": start.is_month_start and end.is_month_end,
    }
    if not is_whole[study.time_unit]:
        yield f"the period cuts a {study.time_unit} short; it still counts as one."


def _thin_period(results: ResultTables) -> Iterator[str]:
    """A few early or late gold events can add far more empty days than full ones."""
    gold = results.daily_cells.query("dataset == @GOLD").sort_values("event_date")
    share = gold["event_count"].cumsum() / gold["event_count"].sum()
    first, last = share.searchsorted([0.025, 0.975])
    if 3 * (last - first + 1) < len(gold):
        start, end = (gold["event_date"].iloc[at].date() for at in (first, last))
        yield (
            "the default period runs from the gold list's first date to its last, but "
            f"95% of its events lie from {start} to about {end}. If it does not cover "
            "the other days, set the period."
        )


def _unused_types(results: ResultTables, only_types: list[str]) -> Iterator[str]:
    if only_types and "type_counts" in results.table_names:
        found = set(results.type_counts["type"])
        words = [(WORDS, fold_type(name)) for name in only_types]
        meant = shared_types(words, ReadOptions())
        for name, word in zip(only_types, words, strict=True):
            if meant[word]["type"] not in found:
                yield f"no event has the type '{name}', which `only_types` names."


def _nothing_scored(results: ResultTables) -> Iterator[str]:
    for name, own in results.row_counts.groupby("dataset", sort=False):
        counts = own.set_index("status")["row_count"]
        if counts.any() and not counts["scored"]:
            most = f"{counts.max():,} are {counts.idxmax()}"
            yield f"{name} has rows but none scored; {most}."


def _partial_cover(results: ResultTables, study: Any) -> Iterator[str]:
    ranges = results.sql(_DATE_RANGES).set_index("dataset")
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
                f"{last.date()}. The other days count as having no events."
            )
