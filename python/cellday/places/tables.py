"""The reference geography as tables: cells, towns, units, names and borders."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from cellday.common.geometry import Integers
from cellday.places.countries import DATA
from cellday.places.index import Gazetteer, open_gazetteer
from cellday.places.records import ADMIN1, ADMIN2, TOWN
from cellday.places.spelling import fold


def country_cells(codes: Sequence[str]) -> Integers:
    """The half-degree cells that overlap these countries or hold a town of theirs."""
    codes = [code.upper() for code in codes]
    table = pq.ParquetFile(DATA / "cells.parquet").read()
    is_wanted = pc.is_in(table["country"], pa.array(codes, pa.string()))
    return np.unique(table["gid"].filter(is_wanted).to_numpy())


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
