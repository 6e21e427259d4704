"""The report of a study that scores systems."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cellday.common import database
from cellday.display import wording
from cellday.display.queries import Record, grouped, records
from cellday.measures.resampling import FEWEST_STEPS
from cellday.report import phrases
from cellday.report.curves import curve_data
from cellday.report.details import FEWEST_GROUPS, details_of, hidden_dimensions
from cellday.report.listing import listed_events
from cellday.report.map_data import map_data, picture_of
from cellday.report.queries import REPORT_SQL
from cellday.report.rendering import render
from cellday.report.standings import standings_of
from cellday.results import Results
from cellday.results.luck import FEWEST_EVENTS
from cellday.results.notes import notes_on
from cellday.study import GOLD, Study

MOST_SYSTEMS_IN_DETAIL = 60
MOST_UNPLACED_NAMES = 50_000
_SCRIPTS = (
    *("common", "line_chart", "curves", "atlas", "event_list", "outcome_map"),
    *("unplaced", "controls"),
)


def write_report(results: Results, path: Path) -> None:
    """Write the report of a run that was not scores-only."""
    (study,) = records(results, "study")
    settings = Study.model_validate_json(study["settings"])
    is_private, hidden = not settings.report.events, hidden_dimensions(settings)
    # Only the map's outlines need the spatial extension, which is slow to load.
    with results.connection.cursor() as cursor, ThreadPoolExecutor(1) as pool:
        pool.submit(database.load_spatial, cursor)
        standings = standings_of(results)
        rows = standings.rows[:MOST_SYSTEMS_IN_DETAIL]
        systems = [row["system"] for row in rows]
        details = details_of(results, study, rows, is_private, hidden)
        picture = picture_of(results, study, systems, is_private)
        listed = None
        if not is_private:
            listed = listed_events(results, rows, picture.positions, hidden)
    datasets = [GOLD, *(row["system"] for row in standings.rows)]
    row_counts = _row_counts(results, datasets)
    words = wording.unit_words(study)
    content = {
        "study": study,
        "settings": settings,
        "words": words,
        "frame": wording.frame_in_words(study),
        "rule": standings.leader["rule"],
        "rules": {
            name: phrases.rule_in_words(rule)
            for name, rule in settings.matching.items()
        },
        "standings": standings,
        "details": details,
        "references": {
            row["reference"]: row for row in records(results, "reference_scores")
        },
        "gold": grouped(records(results, "list_profiles"), "dataset")[GOLD][0],
        "notes": list(notes_on(results, is_private)),
        "row_counts": row_counts,
        "row_totals": sum(map(Counter, row_counts.values()), Counter()),
        "overlaps": records(results, "list_overlaps"),
        "files": records(results, "input_files"),
        "uses_nominatim": bool(REPORT_SQL.records(results, "nominatim_places")),
        "causes": phrases.CAUSES,
        "statuses": phrases.STATUSES,
        "fewest_events": FEWEST_EVENTS,
        "fewest_groups": FEWEST_GROUPS,
        "fewest_steps": FEWEST_STEPS,
        "charts": {
            "systems": systems,
            "words": words,
            "causes": {code: cause.heading for code, cause in phrases.CAUSES.items()},
            "curves": curve_data(results, study, details),
            "map": map_data(results, study, systems, picture, is_private),
            "listed": listed,
            "unplaced": _unplaced(results, datasets, is_private),
        },
    }
    path.write_text(render("report.html", _SCRIPTS, content), "utf-8")


def _row_counts(results: Results, datasets: list[str]) -> dict[str, dict[str, int]]:
    counts = grouped(records(results, "row_counts"), "dataset")
    return {
        dataset: {row["status"]: row["row_count"] for row in counts[dataset]}
        for dataset in datasets
    }


def _unplaced(results: Results, datasets: list[str], is_private: bool) -> list[Record]:
    found = REPORT_SQL.records(
        results, "unplaced", with_gold=not is_private, most=MOST_UNPLACED_NAMES
    )
    by_list = grouped(found, "dataset")
    return [
        {
            "dataset": dataset,
            "name_count": own[0]["name_count"],
            "row_count": own[0]["list_row_count"],
            "names": [[row["parts"], row["row_count"]] for row in own],
        }
        for dataset in datasets
        if (own := by_list.get(dataset))
    ]
