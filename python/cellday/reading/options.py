"""What a user can say about how a file is read."""

import codecs
import datetime
import re
from pathlib import Path
from typing import Annotated, Any

import pydantic

from cellday.common.folders import columns_of
from cellday.common.settings import OneOrMany, Settings
from cellday.reading.dates import DAY_ZEROS

CARRIED_FIELDS: dict[str, str] = {
    column["name"]: column["data_type"]
    for column in columns_of("events")
    if column.get("config", {}).get("meta", {}).get("carried")
}
"""The fields that pass to the table `events` untouched, as its YAML declares them."""
NAME_FIELDS = ("city", "admin2", "admin1", "country", "place")
FIELDS = (
    *("id", "date", "end_date", "latitude", "longitude"),
    *(*NAME_FIELDS, "type", *CARRIED_FIELDS),
)
FORMATS_FOLDER = Path(__file__).parent / "formats"
# Naming a container as the format reads the file as a plain table.
CONTAINERS = (
    *("csv", "tsv", "xlsx", "json", "jsonl", "parquet", "arrow", "duckdb"),
    *("dta", "rdata", "geojson", "gpkg", "shp", "kml"),
)


def locate_format(name: str, info: pydantic.ValidationInfo) -> str:
    """A built-in format's name, or the absolute path of a declaration."""
    if name.lower().endswith((".yml", ".yaml")):
        folder: Path = (info.context or {}).get("folder", Path.cwd())
        path = (folder / Path(name).expanduser()).resolve()
        if not path.is_file():
            raise ValueError(f"there is no file {path}")
        return str(path)
    built_in = sorted(path.stem for path in FORMATS_FOLDER.glob("*.yml"))
    if name.strip().lower() not in (*built_in, *CONTAINERS):
        raise ValueError(
            f"unknown format '{name}'. Give the path of a .yml declaration, or one "
            f"of: {', '.join(built_in)}"
        )
    return name.strip().lower()


def check_date_format(pattern: str) -> str:
    """Refuse a pattern that cannot give back a whole date."""
    if pattern.strip().lower() in DAY_ZEROS:
        return pattern.strip().lower()
    day = datetime.datetime(2021, 11, 23, tzinfo=datetime.UTC)
    try:
        if (
            datetime.datetime.strptime(day.strftime(pattern), pattern).date()
            == day.date()
        ):
            return pattern
    except (ValueError, re.error):
        pass
    raise ValueError(
        f"'{pattern}' does not spell a day, a month and a year. Write it like "
        '"%d/%m/%Y" or "%m/%d/%y", or for day numbers give excel, r or stata'
    )


def _known_fields(columns: dict[str, Any]) -> dict[str, Any]:
    for field in columns:
        if field not in FIELDS:
            raise ValueError(
                f"unknown field '{field}'. Write `field: the file's column`; the "
                f"fields are: {', '.join(FIELDS)}"
            )
    return columns


ByField = pydantic.AfterValidator(_known_fields)
"""Marks a mapping whose keys are fields."""


def check_where(where: str | None) -> str | None:
    """Refuse a condition that is not sound and safe."""
    if where is not None:
        from cellday.reading.where import compile_where

        compile_where(where)
    return where


class ReadOptions(Settings):
    """How to read one data set's files. Whatever is left out is recognised."""

    format: str | None = None
    sheet: str | None = None
    table: str | None = None
    columns: Annotated[dict[str, Any], ByField] = pydantic.Field(default_factory=dict)
    keep: Annotated[tuple[str, ...], OneOrMany] = ()
    date_format: str | None = None
    types: dict[str, str] | None = None
    where: str | None = None
    encoding: str | None = None
    delimiter: str | None = None

    @pydantic.field_validator("format")
    @classmethod
    def _known_format(
        cls, name: str | None, info: pydantic.ValidationInfo
    ) -> str | None:
        return None if name is None else locate_format(name, info)

    @pydantic.field_validator("columns")
    @classmethod
    def _one_column_or_a_date(cls, columns: dict[str, Any]) -> dict[str, Any]:
        checked: dict[str, Any] = {}
        for field, names in columns.items():
            is_date = field in ("date", "end_date")
            if is_date and isinstance(names, dict):
                names = [names[at] for at in ("year", "month", "day") if at in names]
            if isinstance(names, str | int | None):
                checked[field] = None if names is None else str(names).strip()
            elif is_date and isinstance(names, list | tuple) and len(names) == 3:
                checked[field] = list(map(str, names))
            else:
                three = ", or three as [year, month, day]" if is_date else ""
                raise ValueError(f"{field}: give one column's name{three}")
        return checked

    @property
    def named_columns(self) -> dict[str, list[str]]:
        """The column or columns of each field that the user has given some."""
        return {
            field: [names] if isinstance(names, str) else names
            for field, names in self.columns.items()
            if names is not None
        }

    @pydantic.field_validator("date_format")
    @classmethod
    def _whole_date(cls, pattern: str | None) -> str | None:
        return None if pattern is None else check_date_format(pattern)

    @pydantic.field_validator("where")
    @classmethod
    def _safe_condition(cls, where: str | None) -> str | None:
        return check_where(where)

    @pydantic.field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str | None) -> str | None:
        try:
            "".encode(name or "utf-8")  # Also refuses codecs that are not for text.
            return name and codecs.lookup(name).name
        except LookupError:
            raise ValueError(
                f"unknown encoding '{name}'. Try utf-8 or cp1251"
            ) from None

    @pydantic.field_validator("delimiter")
    @classmethod
    def _one_character(cls, mark: str | None) -> str | None:
        mark = "\t" if mark in ("tab", r"\t") else mark
        if mark is not None and (
            len(mark) != 1 or mark in '"\r\n' or not mark.isascii()
        ):
            raise ValueError("give one character, such as ';', or the word tab")
        return mark
