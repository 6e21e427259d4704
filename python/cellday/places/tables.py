"""The reference geography as tables: cells, towns, units, names and borders."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from cellday.common.geometry import Integers, cell_id
from cellday.places.countries import DATA
from cellday.places.index import Gazetteer, open_gazetteer
from cellday.places.outlines import STRIP_DEGREES, rings, spread, strips
from cellday.places.records import ADMIN1, ADMIN2, TOWN
from cellday.places.spelling import fold


def country_cells(codes: Sequence[str], degrees: float = 0.5) -> Integers:
    """The cells that overlap these countries or hold one of their places, sorted."""
    codes = [code.upper() for code in codes]
    if (degrees / 0.5).is_integer():
        table = pq.ParquetFile(DATA / "cells.parquet").read()
        is_wanted = pc.is_in(table["country"], pa.array(codes, pa.string()))
        row, column = np.divmod(table["gid"].filter(is_wanted).to_numpy() - 1, 720)
        return np.unique(cell_id(row / 2 - 89.75, column / 2 - 179.75, degrees))

    gazetteer = open_gazetteer()
    rows = [gazetteer.countries[code] for code in codes]
    north, east = gazetteer.array("latitude"), gazetteer.array("longitude")
    own = np.isin(gazetteer.array("country"), rows) & ~np.isnan(north)
    cells = [cell_id(north[own], east[own], degrees)]
    step = min(STRIP_DEGREES / 2, degrees / 4)
    for _, latitude, longitude, ring in rings(codes):
        strip, west, east = strips(latitude, longitude, ring, step)
        middle = (strip + 0.5) * step - 90
        # A cell that the outline only touches is not overlapped.
        is_wide = east - west > 1e-6
        first = cell_id(middle, west, degrees)[is_wide]
        last = cell_id(middle, east - 1e-7, degrees)[is_wide]
        first, last = np.unique([first, last], axis=1)
        cells.append(np.unique(spread(first, last - first + 1)))
    return np.unique(np.concatenate(cells))


def _of_unit(gazetteer: Gazetteer, rows: Any, level: str, column: str) -> pa.Array:
    return gazetteer.places[column].take(gazetteer.array(level)[rows])


def towns() -> pa.Table:
    """Towns with a known population, less those that are districts of a city."""
    gazetteer = open_gazetteer()
    rows = gazetteer.towns
    rows = rows[gazetteer.array("city")[rows] == rows]
    rows = rows[gazetteer.array("population")[rows] > 0]
    own = ("name", "latitude", "longitude", "population")
    return pa.table(
        {
            **{column: gazetteer.places[column].take(rows) for column in own},
            "country": _of_unit(gazetteer, rows, "country", "code"),
            "admin1_id": _of_unit(gazetteer, rows, "admin1", "code"),
            "admin1": _of_unit(gazetteer, rows, "admin1", "name"),
            "admin2": _of_unit(gazetteer, rows, "admin2", "name"),
        }
    )


def admin1_units() -> pa.Table:
    """Admin-1 units with their central points."""
    gazetteer = open_gazetteer()
    has_point = ~np.isnan(gazetteer.array("latitude"))
    rows = np.flatnonzero((gazetteer.array("level") == ADMIN1) & has_point)
    units = gazetteer.places.take(rows)
    return pa.table(
        {
            "admin1_id": units["code"],
            "name": units["name"],
            "country": _of_unit(gazetteer, rows, "country", "code"),
            "latitude": units["latitude"],
            "longitude": units["longitude"],
        }
    )


def borders() -> pa.Table:
    """Simplified outlines for maps: `level`, `country`, `admin1_id` and `wkb`."""
    return pq.ParquetFile(DATA / "borders.parquet").read()


def town_names(countries: Sequence[str] | None = None) -> pa.Table:
    """Spellings to look for in running text, one row for each spelling of a place.

    `kind` is town, admin1 or country. `is_main` marks the place's own name; large
    towns and units also come under their other names in plain Latin letters.
    """
    gazetteer = open_gazetteer()
    level = gazetteer.array("level")
    wanted = (level >= 0) & (level != ADMIN2) & (gazetteer.array("is_postal") == 0)
    if countries is not None:
        chosen = [gazetteer.countries[code.upper()] for code in countries]
        wanted &= np.isin(gazetteer.array("country"), chosen)
    main = np.flatnonzero(wanted)
    aliases = gazetteer.places["aliases"].take(main)
    others = main[pc.list_parent_indices(aliases).to_numpy()]
    names = gazetteer.places["name"]
    is_new = [
        alias != name and len(fold(alias)) > 2
        for alias, name in zip(
            aliases.flatten().to_pylist(), names.take(others).to_pylist(), strict=True
        )
    ]
    rows = np.concatenate([main, others[np.array(is_new, bool)]])
    spellings = [names.take(main), aliases.flatten().filter(pa.array(is_new, "bool"))]
    kinds = pa.array(["country", "admin1", "town"])
    return pa.table(
        {
            "name": pa.concat_arrays(spellings),
            "kind": kinds.take(np.where(level[rows] == TOWN, 2, level[rows])),
            "population": gazetteer.array("population")[rows],
            "country": _of_unit(gazetteer, rows, "country", "code"),
            "admin1": _of_unit(gazetteer, rows, "admin1", "name"),
            "is_main": np.arange(len(rows)) < len(main),
            "main_name": names.take(rows),
        }
    )
