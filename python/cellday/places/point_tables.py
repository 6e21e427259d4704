"""A user's table of names with points: overrides, or a gazetteer of their own."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.common.precision import PRECISIONS
from cellday.errors import InputError
from cellday.places.spelling import NAME_FIELDS, fold, tidy
from cellday.reading import read_records
from cellday.reading.values import coordinates

# The first of a field's headers that a table has is taken, whatever its case and marks.
_HEADERS = {
    "city": "city town village settlement locality cityname",
    "admin2": "admin2 adm2 admin2name adm2name county district",
    "admin1": "admin1 adm1 admin1name adm1name state province governorate oblast",
    "country": "country countryname countrycode iso2 iso3",
    "place": "place name placename location asciiname",
    "latitude": "latitude lat y",
    "longitude": "longitude lon lng long x",
    "precision": "precision",
    "population": "population pop",
    "rows_not_found": "rowsnotfound",
}
_AXES = {"latitude": (90, "NS"), "longitude": (180, "EW")}


def read_points(path: Path) -> Iterator[pa.Table]:
    """The fields of `_HEADERS` and `source_row`. A row may lack both coordinates."""
    for batch in read_records(path):
        headers = [fold(header) for header in batch.schema.names]
        found = {
            field: batch.column(headers.index(name))
            for field, names in _HEADERS.items()
            for name in reversed(names.split())
            if name in headers
        }
        if not (found.keys() >= _AXES.keys() and found.keys() & set(NAME_FIELDS)):
            raise InputError(
                f"{path} needs the columns latitude and longitude, and one of: "
                f"{', '.join(NAME_FIELDS)}. It has: "
                f"{', '.join(batch.schema.names[:-1])}."
            )
        columns = dict.fromkeys(_HEADERS, pa.nulls(len(batch), pa.string())) | found
        columns["source_row"] = batch["source_row"]
        digits = pc.replace_substring_regex(columns["population"], r"\.0$|\D", "")
        is_count = pc.match_substring_regex(digits, r"^\d{1,10}$")
        population = pc.if_else(is_count, digits, "0").cast(pa.int64()).fill_null(0)
        yield pa.table(columns | _degrees(path, columns) | {"population": population})


def _degrees(path: Path, columns: dict[str, pa.Array]) -> dict[str, pa.Array]:
    read = {
        axis: coordinates(columns[axis], ("", "NA"), sides)
        for axis, (_, sides) in _AXES.items()
    }
    has_point = read["latitude"][1] | read["longitude"][1]
    for axis, (limit, _) in _AXES.items():
        for at in np.flatnonzero(has_point & ~(np.abs(read[axis][0]) <= limit))[:1]:
            raise InputError(
                f"{path}, row {columns['source_row'][at]}: {axis} is "
                f"{columns[axis][at].as_py() or ''!r}. Give decimal degrees from "
                f"-{limit} to {limit}, or leave both coordinates blank."
            )
    return {axis: pa.array(read[axis][0], mask=~has_point) for axis in _AXES}


def read_overrides(path: Path | None) -> list[dict[str, Any]]:
    """The rows of `int_overrides`."""
    rows: dict[tuple[str, ...], dict[str, Any]] = {}
    for table in read_points(path) if path else ():
        for row in table.drop_columns("population").to_pylist():
            # The report offers such rows to be filled in. One that is still blank must
            # not unplace the namesakes that were found.
            if row.pop("rows_not_found") and row["latitude"] is None:
                continue
            names = [row[field] for field in NAME_FIELDS if tidy(row[field])]
            row["precision"] = tidy(row["precision"]).lower() or None
            where = f"{path}, row {row['source_row']}"
            if not names:
                raise InputError(
                    f"{where}: it names no place. Give a name or delete the row."
                )
            if row["precision"] not in (None, *PRECISIONS):
                raise InputError(
                    f"{where}: precision must be one of {', '.join(PRECISIONS)}."
                )
            key = tuple(fold(row[field] or "") for field in NAME_FIELDS)
            first = rows.setdefault(key, row)
            if first["latitude"] is None:
                rows[key] = row
            elif row["latitude"] is not None and any(
                first[field] != row[field] for field in (*_AXES, "precision")
            ):
                raise InputError(
                    f"{path}: rows {first['source_row']} and {row['source_row']} put "
                    f"{', '.join(names)!r} in different places. Remove one."
                )
    return list(rows.values())
