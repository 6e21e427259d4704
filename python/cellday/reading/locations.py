"""A row's point, place names and precision."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.common.precision import Precision
from cellday.reading import values
from cellday.reading.cells import Cells
from cellday.reading.containers.grid import Rows, as_text
from cellday.reading.coordinates import Coordinates
from cellday.reading.fields import Fields
from cellday.reading.options import NAME_FIELDS, ReadOptions
from cellday.reading.spelling import tidy

Columns = dict[str, pa.Array]
_LEVELS = ("city", "admin2", "admin1", "country")


class Locations:
    """Reads the columns that say where an event was."""

    def __init__(self, cells: Cells, fields: Fields, options: ReadOptions) -> None:
        self._cells, self._format = cells, cells.table.format
        self._at = {field: columns[0] for field, columns in fields.items()}
        self._given = options.columns
        self.coordinates = None
        if "latitude" in fields:
            axes = self._at["latitude"], self._at["longitude"]
            self.coordinates = Coordinates(cells, *axes)

    def read(self, rows: Rows) -> Columns:
        """The location columns that this file has something for."""
        found: Columns = {
            field: self._cells.text(rows, self._at[field])
            for field in NAME_FIELDS
            if field in self._at
        }
        if self.coordinates:
            found |= self.coordinates.read(rows)
        if "precision" in self._at:
            codes = {
                key.lower(): each for key, each in self._format.precision_codes.items()
            }
            found["precision"] = values.per_distinct(
                as_text(rows.columns[self._at["precision"]]),
                lambda code: codes.get(tidy(code).lower()),
                pa.string(),
            )
        if "country" in found:
            found["country"] = self._country(rows, found)
        if "full_name" in self._at:
            for field, names in self._split_full_name(
                rows, found.get("precision")
            ).items():
                found[field] = (
                    pc.coalesce(found[field], names) if field in found else names
                )
        if self._format.precision_from_names:
            found["precision"] = _finest_named(found, len(rows))
        if (default := self._format.default_country) and "country" not in self._given:
            # Alone, it would put a row that names no place in the country's centre.
            named = [found[field].is_valid() for field in NAME_FIELDS if field in found]
            fallback = pa.nulls(len(rows), pa.string())
            for is_named in named:
                fallback = pc.if_else(is_named, default, fallback)
            found["country"] = pc.coalesce(found.get("country", fallback), fallback)
        return found

    def _country(self, rows: Rows, found: Columns) -> pa.Array:
        country, codes = found["country"], self._format.country_codes
        index = self._at["country"]
        own = map(self._cells.table.find, self._format.columns.get("country", ()))
        if codes and index in own:
            return values.per_distinct(
                country, lambda code: codes.get(code.upper()), pa.string()
            )
        if (
            not country.null_count
            or not (says_na := self._says_na(rows, "country")).any()
        ):
            return country
        if not self._cells.holds_country_codes(index):
            return country
        return pc.if_else(
            pa.array(says_na & self._may_be_namibia(rows, found)), "NA", country
        )

    def _may_be_namibia(self, rows: Rows, found: Columns) -> Any:
        """Whether the rest of a row allows it. R writes NA for every blank."""
        finest = ("city", "place", "admin2", "admin1", "latitude")
        field = next((each for each in finest if each in self._at), None)
        is_named = ~self._says_na(rows, field) if field else np.ones(len(rows), bool)
        if "latitude" not in found:
            return is_named
        north, east = (
            found[axis].to_numpy(zero_copy_only=False)
            for axis in ("latitude", "longitude")
        )
        is_there = (north > -30) & (north < -16) & (east > 11) & (east < 26)
        return np.where(np.isnan(north), is_named, is_there)

    def _says_na(self, rows: Rows, field: str) -> Any:
        says = pc.equal(as_text(rows.columns[self._at[field]]), "NA")
        return says.to_numpy(zero_copy_only=False)

    def _split_full_name(self, rows: Rows, precision: pa.Array | None) -> Columns:
        """The parts of a name such as `Lyon, Rhône-Alpes, France`."""
        patterns = self._format.full_name_patterns
        names = as_text(rows.columns[self._at["full_name"]])
        levels = pa.nulls(len(rows), pa.string()) if precision is None else precision
        keys = pc.binary_join_element_wise(levels, names, "\t", null_handling="replace")
        coded = keys.dictionary_encode()
        split = _splitter(tuple(patterns.items()))
        parts = list(map(split, coded.dictionary.to_pylist()))
        wanted = {field for each in patterns.values() for field in each.groupindex}
        return {
            field: pa.array([each.get(field) for each in parts], pa.string()).take(
                coded.indices
            )
            for field in wanted.intersection(NAME_FIELDS).difference(self._given)
        }


@cache
def _splitter(
    patterns: tuple[tuple[Precision, re.Pattern[str]], ...],
) -> Callable[[str], dict[str, str | None]]:
    """Splits a precision, a tab and a name. A folder of files repeats its names."""
    by_level: dict[str, re.Pattern[str]] = dict(patterns)

    @lru_cache(maxsize=200_000)
    def split(key: str) -> dict[str, str | None]:
        level, name = key.split("\t", 1)
        tried = [by_level[level]] if level in by_level else by_level.values()
        match = next(filter(None, (each.match(name) for each in tried)), None)
        parts = match.groupdict("") if match else {}
        return {field: part.strip() or None for field, part in parts.items()}

    return split


def _finest_named(found: Columns, count: int) -> pa.Array:
    precision = pa.nulls(count, pa.string())
    for level in reversed(_LEVELS):
        if level in found:
            precision = pc.if_else(found[level].is_valid(), level, precision)
    return precision
