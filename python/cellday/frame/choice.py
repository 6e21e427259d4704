"""Settles the period and the area, from the study or else from the gold list."""

from typing import Any

import pandas as pd

from cellday.common.precision import PRECISIONS
from cellday.common.relations import Relation, arrow
from cellday.errors import InputError
from cellday.frame.area import default_countries, lookup_area
from cellday.frame.locations import LOCATION, locate_rows
from cellday.frame.period import choose_period, within
from cellday.study import GOLD, Study
from cellday.study.loading import sources
from cellday.study.schema import AreaOptions


def choose_area(study: Study, gold_rows: Relation) -> dict[str, Any]:
    """The row of `int_area`."""
    area, left_out = study.area, list[str]()
    if area is None and study.units.zones in (None, "admin1"):
        gold = _gold_events(study, gold_rows, with_places=True)
        countries, left_out = default_countries(within(gold, study.period))
        area = AreaOptions(countries=countries)
    return {
        "area_settings": area and area.model_dump_json(exclude_none=True),
        "area": _describe(area),
        "countries_left_out": ", ".join(left_out) or None,
        "cell_degrees": None if study.units.zones else study.units.cell_degrees,
        "zones": study.units.zones,
    }


def period_row(study: Study, gold_rows: Relation, repeats: Relation) -> dict[str, Any]:
    """The row of `int_period`. Repeats do not stretch the period."""
    gold = pd.DataFrame()
    if study.period.start is None or study.period.end is None:
        gold = _gold_events(study, gold_rows, with_places=False)
        repeated = arrow(repeats.select("event_key"))["event_key"].to_numpy()
        gold = gold[~gold["event_key"].isin(repeated)]
    start, end = choose_period(study.period, gold)
    return {"start_date": start, "end_date": end, "time_unit": study.units.time}


def area_of(frame: dict[str, Any]) -> AreaOptions | None:
    """The area in a row of `int_area`."""
    settings = frame["area_settings"]
    return AreaOptions.model_validate_json(settings) if settings else None


def require_scored_gold(row_counts: pd.DataFrame, frame: dict[str, Any]) -> None:
    """Stop when the frame leaves nothing to score against."""
    gold = row_counts[(row_counts["dataset"] == GOLD) & (row_counts["row_count"] > 0)]
    if "scored" not in set(gold["status"]):
        fates = ", ".join(
            f"{row.row_count:,} {row.status}" for row in gold.itertuples()
        )
        raise InputError(
            f"The gold list has no scored event (its rows: {fates or 'none'}). Check "
            f"its `where`, the period ({frame['start_date']} to {frame['end_date']}) "
            f"and the area ({frame['area']})."
        )


def _gold_events(study: Study, gold_rows: Relation, with_places: bool) -> pd.DataFrame:
    """Dated gold rows that are precise enough, placed as far as no area is needed."""
    kept = ("event_key", "file_key", "source_file", "source_row", "event_date")
    table = arrow(
        gold_rows.filter("event_date is not null").select(
            *kept, "has_bad_coordinates", *LOCATION.names
        )
    )
    rows = table.select(kept).to_pandas(date_as_object=False)
    files = sources(study)
    paths = rows["file_key"].map({file.file_key: str(file.path) for file in files})
    rows["source_file"] = rows["source_file"].where(rows["source_file"].notna(), paths)
    limits = {file.file_key: file.coarsest_precision for file in files}
    limit = rows["file_key"].map(limits)
    if rows.empty or not (with_places or (limit < len(PRECISIONS) - 1).any()):
        return rows.assign(latitude=None, needs_area=False, country=None)

    hint = lookup_area(study.area) if study.area else None
    located = locate_rows(table, study.places, hint)
    found = located.select(
        ["latitude", "needs_area", "country", "precision"]
    ).to_pandas()
    rank = found["precision"].map({name: at for at, name in enumerate(PRECISIONS)})
    return rows.join(found)[~(rank > limit)]


def _describe(area: AreaOptions | None) -> str:
    if area is None:
        return "all zones"
    if area.bbox is not None:
        return "box " + ", ".join(f"{edge:g}" for edge in area.bbox)
    return area.file.name if area.file else ", ".join(area.countries or ())
