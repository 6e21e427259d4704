"""Where a file's events lie, and the rows whose names fail to say."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.checking.findings import FileCheck, Problem
from cellday.reading.options import NAME_FIELDS

Locate = Callable[[pa.Table], pa.Table]
"""Places each row of a table of names, coordinates and precision."""

_POINT = ("latitude", "longitude")
_NOT_FOUND = (
    "the gazetteer has no such town in the named units, and no district small enough "
    "to stand for it, or an override leaves it blank. Check the names, give "
    "coordinates, or see `cellday places download`"
)


def in_gazetteer(locations: pa.Table, overrides: Path | None = None) -> pa.Table:
    """Where the overrides or the built-in gazetteer put them, anywhere in the world."""
    from cellday.places import PlaceOptions, locate

    return locate(locations, PlaceOptions(overrides=overrides), as_one_list=True)


class Whereabouts:
    """Gathers a file's distinct locations, to place them all at once."""

    def __init__(self) -> None:
        self._points: list[pa.Table] = []
        self._named: dict[tuple[str | None, ...], list[tuple[str, int]]] = defaultdict(
            list
        )

    def add(self, file: str, events: pa.Table) -> None:
        """Note some rows of `file`."""
        has_point = events["latitude"].is_valid()
        points = events.select([*_POINT, "precision"]).filter(has_point)
        # For a count of countries, one point can stand for its tenth of a degree.
        for axis in _POINT:
            points = points.append_column(f"near_{axis}", pc.round(points[axis], 1))
        groups = points.group_by(
            ["near_latitude", "near_longitude", "precision"], False
        )
        self._points.append(
            groups.aggregate([*((axis, "first") for axis in _POINT), ([], "count_all")])
        )
        is_named = pc.invert(pc.or_(has_point, events["has_bad_coordinates"]))
        named = events.filter(is_named).select(
            ["source_row", *NAME_FIELDS, "precision"]
        )
        for number, *names in zip(*named.to_pydict().values(), strict=True):
            if any(names[:-1]):
                self._named[tuple(names)].append((file, number))

    def report(self, check: FileCheck, locate: Locate) -> None:
        """Fill in the extent, the countries and the problems with names."""
        keys = (*NAME_FIELDS, "precision")
        rows = [
            dict(zip(keys, names, strict=True)) | {"count": len(rows)}
            for names, rows in self._named.items()
        ]
        schema = pa.schema(
            dict.fromkeys(keys, pa.string())
            | dict.fromkeys(_POINT, pa.float64())
            | {"count": pa.int64()}
        )
        renamed = {f"{axis}_first": axis for axis in _POINT} | {"count_all": "count"}
        tables = [pa.Table.from_pylist(rows, schema)]
        tables += [each.rename_columns(renamed) for each in self._points]
        given = pa.concat_tables(tables, promote_options="default").select(schema.names)
        if not len(given):
            return
        found = locate(given.drop_columns("count")).append_column(
            "rows", given["count"]
        )
        self._report_names(check, found)
        placed = found.filter(found["latitude"].is_valid())
        for name, counts in (
            ("country", check.country_counts),
            ("precision", check.precision_counts),
        ):
            for row in placed.group_by(name).aggregate([("rows", "sum")]).to_pylist():
                counts[row[name] or "none"] += row["rows_sum"]
        if len(placed):
            north, east = (np.round(placed[axis].to_numpy(), 1) for axis in _POINT)
            check.bounds = north.min(), north.max(), east.min(), east.max()

    def _report_names(self, check: FileCheck, found: pa.Table) -> None:
        answers = found.slice(0, len(self._named)).to_pylist()
        for (names, rows), answer in zip(self._named.items(), answers, strict=True):
            *units, place, _ = names
            value = ", ".join(filter(None, (place, *units)))
            if answer["latitude"] is None:
                kind, cause = "place_not_found", _NOT_FOUND
            else:
                kind, cause = "doubtful_place", answer.get("doubt")
            for file, number in rows if cause else ():
                check.add(Problem(file, number, kind, value, cause))
