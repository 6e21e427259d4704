"""Tables in memory, saved as files for the process that scores them."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol

import pandas as pd
import pyarrow as pa

from cellday.errors import InputError


class ArrowTable(Protocol):
    """A table that can hand itself to Arrow, as those of pandas and polars can."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any: ...


def as_written(given: Any, name: str, scratch: Path) -> Any:
    """A data set as a study file would have it, with each table saved to a file."""
    if isinstance(given, Mapping):
        name = str(given.get("name", name))
        return {key: as_written(value, name, scratch) for key, value in given.items()}
    if isinstance(given, list | tuple):
        return [as_written(item, name, scratch) for item in given]
    if hasattr(given, "collect_schema") and hasattr(given, "lazy"):
        given = given.lazy().collect()  # A polars table, which may be lazy.
    if isinstance(given, pd.DataFrame):
        path = _new_path(name, "parquet", scratch)
        _storable(given, name).to_parquet(path, index=False)
        return str(path)
    if hasattr(given, "__arrow_c_stream__"):
        # Unlike Parquet, Arrow's own file keeps a geometry's coordinate system.
        try:
            path, table = _new_path(name, "arrow", scratch), pa.table(given)
        except pa.ArrowException as error:
            raise InputError(f"{name} is not a table of columns: {error}") from None
        with pa.ipc.new_file(path, table.schema) as file:
            file.write_table(table.unify_dictionaries())
        return str(path)
    return os.fspath(given) if isinstance(given, os.PathLike) else given


def with_table_names(message: str, scratch: Path) -> str:
    """A message that names the user's tables in place of their files."""
    saved = re.escape(str(scratch)) + r"[\\/]\d+[\\/](\w+)\.(parquet|arrow)"
    return re.sub(saved, r"DataFrame \1", message)


def _new_path(name: str, suffix: str, scratch: Path) -> Path:
    stem = "".join(letter if letter.isalnum() else "_" for letter in name)[:80]
    folder = scratch / str(len(list(scratch.iterdir())) + 1)
    folder.mkdir()
    return folder / f"{stem}.{suffix}"


def _storable(events: pd.DataFrame, label: str) -> pd.DataFrame:
    """A named index becomes a column; mixed or special values become text."""
    if isinstance(events.index, pd.DatetimeIndex) and events.index.name is None:
        has_date = any("date" in str(column).lower() for column in events)
        events = events.rename_axis(None if has_date else "date")
    is_new = [name is not None and name not in events for name in events.index.names]
    events = pd.DataFrame(events).reset_index(drop=not all(is_new)).rename(columns=str)
    if repeated := list(events.columns[events.columns.duplicated()]):
        raise InputError(
            f"DataFrame {label} has two columns '{repeated[0]}'. Drop one."
        )
    for name in events.columns[events.dtypes.astype(str) == "geometry"]:
        import geopandas  # The user has it, or there would be no such column.

        shapes = geopandas.GeoSeries(events[name])
        shapes = shapes.to_crs("EPSG:4326") if shapes.crs else shapes
        events[name] = shapes.to_wkt(rounding_precision=9)
    types = pd.api.types
    plain = [
        name
        for name, kind in events.dtypes.items()
        if types.is_numeric_dtype(kind) or types.is_datetime64_dtype(kind)
    ]
    # As text, a time keeps the date of its own zone.
    return events.astype(dict.fromkeys(events.columns.difference(plain), "string"))
