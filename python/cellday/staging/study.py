"""The study's settings as the rows of the staging models."""

import os
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from typing import Any

import duckdb

from cellday.common.folders import cache_folder
from cellday.errors import InputError
from cellday.reading.event_types import type_name_rows
from cellday.reading.options import CARRIED_FIELDS
from cellday.reading.spelling import fold_type
from cellday.staging.demo import write_demo
from cellday.study import GOLD, Study, load_study, sources, study_of
from cellday.study.schema import DIMENSIONS, AreaOptions, wanted_types


def current_study(connection: duckdb.DuckDBPyConnection) -> Study:
    """The study that CELLDAY_STUDY names, else the database's own, else the demo."""
    if chosen := os.environ.get("CELLDAY_STUDY"):
        return load_study(Path(chosen))
    try:
        return study_of(connection.table("staging.stg_study"))
    except duckdb.CatalogException:
        return load_study(write_demo(cache_folder() / "demo"))


def study_row(study: Study) -> dict[str, Any]:
    area, units = study.area, study.units
    return {
        "title": study.title,
        "stated_area": area and _describe(area),
        "cell_degrees": None if units.zones else units.cell_degrees,
        "zones": units.zones,
        "time_unit": units.time,
        "has_default_scope": not study.only_types,
        "counts_unplaced": study.unplaced == "count",
        "tune_until": study.tune_until,
        "settings": study.to_json(),
        "cellday_version": metadata.version("cellday"),
    }


def _describe(area: AreaOptions) -> str:
    if area.bbox is not None:
        return "box " + ", ".join(f"{edge:g}" for edge in area.bbox)
    return area.file.name if area.file else ", ".join(area.countries or ())


def area_country_rows(study: Study) -> list[dict[str, Any]]:
    countries = study.area.countries if study.area else None
    return [{"country": code} for code in sorted(set(countries or ()))]


def dataset_rows(study: Study) -> list[dict[str, Any]]:
    return [
        {
            "dataset_key": key,
            "dataset": name,
            "is_gold": name == GOLD and not study.integrate,
            "finds_repeats": dataset.finds_repeats,
        }
        for key, (name, dataset) in enumerate(study.datasets.items())
    ]


def rule_rows(study: Study) -> list[dict[str, Any]]:
    if study.integrate:
        raise InputError("This study integrates. Give dbt `--selector integration`.")
    return [
        {
            "rule_key": key,
            "rule": name,
            "kind": rule.rule,
            "timing": rule.timing,
            "threshold": rule.threshold if rule.rule == "fractional" else None,
            "km": rule.km,
            "days": rule.days,
            "same_type": rule.same_type,
        }
        for key, (name, rule) in enumerate(study.matching.items(), 1)
    ]


def type_rows(study: Study) -> Iterator[dict[str, Any]]:
    """Every type that the study or a format's declaration names."""
    lists = {source.list_key: source.options for source in sources(study)}
    for list_key, options in lists.items():
        yield from type_name_rows(options, list_key)
    for word in dict.fromkeys(map(fold_type, wanted_types(study.only_types))):
        yield {
            "list_key": None,
            "origin": "only_types",
            "source_type": None,
            "word": word,
        }


def field_rows(study: Study) -> list[dict[str, Any]]:
    """The fields and kept columns that a weighted rule compares or `group_by` names."""
    kept = {name for source in sources(study) for name in source.options.keep}
    compared = [field for rule in study.matching.values() for field in rule.fields]
    for name in set(study.group_by) - kept - set(CARRIED_FIELDS) - set(DIMENSIONS):
        raise InputError(
            f"group_by: '{name}' is no field. Name it under a data set's `keep`, or "
            f"choose from: {', '.join([*CARRIED_FIELDS, *sorted(kept)])}."
        )
    grouped = [name for name in study.group_by if name not in DIMENSIONS]
    return [
        {"field": name, "is_grouped": name in grouped}
        for name in dict.fromkeys([*compared, *grouped])
    ]
