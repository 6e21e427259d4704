"""Fills the page's templates, and puts its style, scripts and data inside it."""

import copy
from concurrent.futures import ThreadPoolExecutor
from importlib import util
from pathlib import Path

import jinja2

from cellday.display import wording
from cellday.display.queries import Record, grouped, records
from cellday.measures.intervals import FEWEST_STEPS
from cellday.report import phrases
from cellday.report.curves import curve_data
from cellday.report.failures import failures_of
from cellday.report.map_data import map_data
from cellday.report.queries import REPORT_SQL
from cellday.report.standings import Standings, standings_of
from cellday.results import Results
from cellday.results.notes import notes_on
from cellday.results.tables import SEARCH_PATH
from cellday.study import GOLD, Study

MOST_SYSTEMS_IN_DETAIL = 60
MOST_UNPLACED_NAMES = 10
MOST_FILES = 200
_PAGE = Path(__file__).with_name("page")
_SCRIPTS = ("charts.js", "map.js", "curves.js", "controls.js")


def write_report(results: Results, path: Path) -> None:
    """Write the report of a run that was not scores-only."""
    (study,) = records(results, "study")
    standings = standings_of(results)
    systems = [row["system"] for row in standings.rows[:MOST_SYSTEMS_IN_DETAIL]]
    # The map takes as long as all the rest, and most of that inside DuckDB.
    twin = copy.copy(results)
    with results.connection.cursor() as twin.connection, ThreadPoolExecutor(1) as pool:
        twin.connection.execute(SEARCH_PATH)
        drawn_map = pool.submit(map_data, twin, study, systems)
        template = _template()
        content = _content(results, study, standings, systems)
        charts = {
            "systems": systems,
            "words": content["words"],
            "curves": curve_data(results, study, systems),
            "map": drawn_map.result(),
        }
    page = template.render(
        content,
        charts=charts,
        style=(_PAGE / "style.css").read_text("utf-8"),
        library=_plotly(),
        script="\n".join((_PAGE / name).read_text("utf-8") for name in _SCRIPTS),
    )
    path.write_text(page, "utf-8")


def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_PAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {
        "separators": (",", ":"),
        "ensure_ascii": False,
        "allow_nan": False,
    }
    environment.filters |= {
        "counted": wording.counted,
        "decimal": wording.decimal,
        "digits_of": wording.digits_of,
        "file_name": wording.file_name,
        "note": phrases.note_as_markup,
        "percent": phrases.percent,
        "share_of": phrases.share_of,
        "whole": "{:,}".format,
    }
    # Compiled now, while the map is made, and not when the page first includes them.
    for name in environment.list_templates(["html"]):
        environment.get_template(name)
    return environment.get_template("report.html")


def _plotly() -> str:
    """plotly.js, from the Python package's files; importing it would only take time."""
    package = util.find_spec("plotly")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("The report needs the package plotly.", name="plotly")
    folder = Path(package.origin).with_name("package_data")
    return (folder / "plotly.min.js").read_text("utf-8")


def _content(
    results: Results, study: Record, standings: Standings, systems: list[str]
) -> Record:
    settings = Study.model_validate_json(study["settings"])
    rules = settings.matching
    row_counts = grouped(records(results, "row_counts"), "dataset")
    return {
        "study": study,
        "words": wording.unit_words(study),
        "frame": wording.frame_in_words(study),
        "fewest_steps": FEWEST_STEPS,
        "rule": standings.leader["rule"],
        "rules": {name: phrases.rule_in_words(rule) for name, rule in rules.items()},
        "standings": standings,
        "references": {
            row["reference"]: row for row in records(results, "reference_scores")
        },
        "counts_unplaced": settings.unplaced == "count",
        "gold": grouped(records(results, "list_profiles"), "dataset")[GOLD][0],
        "statuses": phrases.STATUSES,
        "fewest_events": phrases.FEWEST_EVENTS,
        "uses_nominatim": bool(REPORT_SQL.records(results, "nominatim_places")),
        "notes": list(notes_on(results)),
        "failures": failures_of(results, systems, standings.leader["rule"]),
        "row_counts": {
            dataset: {row["status"]: row["row_count"] for row in row_counts[dataset]}
            for dataset in [GOLD, *(row["system"] for row in standings.rows)]
        },
        "unplaced": REPORT_SQL.records(results, "unplaced", most=MOST_UNPLACED_NAMES),
        "overlaps": records(results, "list_overlaps"),
        "files": records(results, "input_files"),
        "most_files": MOST_FILES,
    }
