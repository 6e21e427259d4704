"""Formats as data: the YAML declarations in `formats/`, and users' own."""

# pydantic copies mutable defaults.
# ruff: noqa: RUF012

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Literal

import pydantic

from cellday.common.precision import PRECISIONS, Precision
from cellday.common.settings import OneOrMany, Settings, read_settings
from cellday.errors import InputError
from cellday.reading.options import (
    CARRIED_FIELDS,
    CONTAINERS,
    FORMATS_FOLDER,
    NAME_FIELDS,
    ByField,
    check_date_format,
    check_where,
    locate_format,
)
from cellday.reading.spelling import fold_type

PLAIN = "table"


Names = Annotated[list[str], OneOrMany]


def _checked(where: str, info: pydantic.ValidationInfo) -> str:
    """Tests check the built-in conditions, which would slow every start."""
    if (info.context or {}).get("folder") != FORMATS_FOLDER.resolve():
        check_where(where)
    return where


Condition = Annotated[str, pydantic.AfterValidator(_checked)]


def _may_be_several(field: str) -> str:
    if field not in ("actor", "target", "deaths"):
        raise ValueError("only actor, target and deaths can have more columns")
    return field


class Correction(Settings):
    """What some fields are in the rows that meet a condition."""

    where: Condition
    set: dict[str, str | None]

    @pydantic.field_validator("set")
    @classmethod
    def _fitting(cls, changes: dict[str, str | None]) -> dict[str, str | None]:
        settable = ("type", "precision", *NAME_FIELDS, *CARRIED_FIELDS)
        for field, value in changes.items():
            if field not in settable:
                raise ValueError(f"'{field}' is not one of: {', '.join(settable)}")
            if field == "precision" and value not in PRECISIONS:
                raise ValueError(f"precision must be one of: {', '.join(PRECISIONS)}")
            if value is not None and CARRIED_FIELDS.get(field, "string") != "string":
                raise ValueError(f"{field} can only be set to null")
        if "type" in changes:
            return changes | {"type": fold_type(changes["type"] or "")}
        return changes


class Format(Settings):
    """One format. `docs/formats.md` explains each key."""

    name: str = ""
    extends: Annotated[str, pydantic.AfterValidator(locate_format)] | None = None
    recognised_by: list[Names] = []
    layout: list[str] = []
    least_columns: int | None = None
    patterns: dict[str, re.Pattern[str]] = {}
    file_name: re.Pattern[str] | None = None
    quoting: bool = True
    has_record_ids: bool = False
    record_key: Annotated[list[Literal["id", "date"]], OneOrMany] = []
    columns: Annotated[dict[str, Names], ByField] = {}
    more_columns: dict[
        Annotated[str, pydantic.AfterValidator(_may_be_several)], Names
    ] = {}
    date_parts: dict[Literal["date", "end_date"], list[tuple[str, str, str]]] = {}
    date_order: Literal["day_first", "month_first"] | None = None
    date_format: Annotated[str, pydantic.AfterValidator(check_date_format)] | None = (
        None
    )
    date_precision_column: Names = []
    date_slack_days: dict[str, int] = {}
    missing: list[str] = []
    where: Annotated[list[Condition], OneOrMany] | None = None
    corrections: list[Correction] = []
    country_codes: dict[str, str] = {}
    default_country: str | None = None
    precision_column: Names = []
    precision_codes: dict[str, Precision] = {}
    precision_from_names: bool = False
    full_name_column: Names = []
    full_name_patterns: dict[Precision, re.Pattern[str]] = {}
    has_divider_rows: bool = False
    type_schemes: dict[str, str] = {}
    types: dict[str, str] = {}


@cache
def built_in_formats() -> dict[str, Format]:
    """The formats that are recognised unaided, by name."""
    return {
        path.stem: _built_in(path.stem) for path in sorted(FORMATS_FOLDER.glob("*.yml"))
    }


def load_format(name: str) -> Format:
    """A format by its built-in name or its declaration's path."""
    if name.lower().endswith((".yml", ".yaml")):
        return _declared(Path(name), Path(name).stat().st_mtime_ns)
    return _built_in(PLAIN if name in CONTAINERS else name)


@cache
def _built_in(name: str) -> Format:
    return _declared(FORMATS_FOLDER / f"{name}.yml", 0)


@lru_cache
def _declared(path: Path, changed_at: int) -> Format:
    own = read_settings(Format, path)
    given = {key: getattr(own, key) for key in own.model_fields_set}
    given.setdefault("name", path.stem)
    if own.extends is None:
        return own.model_copy(update=given)
    if Path(own.extends).is_absolute():
        raise InputError(f"{path}: extends: give the name of a built-in format.")
    base = load_format(own.extends)
    return base.model_copy(update=given | {"columns": base.columns | own.columns})
