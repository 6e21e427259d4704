"""The files of Stata and R."""

import io
import warnings
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from cellday.errors import InputError
from cellday.reading.containers.encodings import from_latin1
from cellday.reading.containers.grid import Grid, cell_text
from cellday.reading.containers.sources import Source
from cellday.reading.containers.typed import in_memory, readable_as
from cellday.reading.containers.workbook import choose_sheets

_UNICODE_STATA = tuple(b"<stata_dta><header><release>%d" % v for v in range(118, 122))


def open_stata(source: Source, encoding: str | None) -> Grid:
    """A column with value labels holds them, and its twin `NAME_code` the numbers."""
    content = source.whole()
    # pandas raises whatever comes to hand when a file is damaged.
    with readable_as(source.name, "a Stata file", Exception), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        frame = codes = pd.read_stata(io.BytesIO(content), convert_categoricals=False)
        with suppress(ValueError):  # pandas refuses two codes with one label.
            frame = pd.read_stata(io.BytesIO(content))
        for name in frame.select_dtypes("category"):
            if f"{name}_code" not in frame:
                frame[f"{name}_code"] = codes[name]
        table = _as_arrow(frame)
    if not content.startswith(_UNICODE_STATA):
        table = from_latin1(source.name, table, encoding)
    return in_memory(source.name, "dta", "a Stata file", table)


def open_r(source: Source, sheet: str | None, encoding: str | None) -> list[Grid]:
    """The data frame of an .rds file, or each one in a workspace or a named list."""
    import rdata

    classes: dict[str | bytes, Any] = {
        "Date": _r_dates,
        "POSIXct": _r_times,
        "sfc": _r_points,
    }
    with readable_as(source.name, "an R file", Exception), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        found = rdata.conversion.convert(
            rdata.parser.parse_data(source.whole()),
            {**rdata.conversion.DEFAULT_CLASS_MAP, **classes},
            default_encoding="latin-1",
            force_default_encoding=True,
        )
    objects = found if isinstance(found, dict) else {"": found}
    frames = {
        str(key): each
        for key, each in objects.items()
        if isinstance(each, pd.DataFrame)
    }
    if not frames:
        raise InputError(f"{source.name} is an R file that holds no data frame.")
    tables = {
        key: from_latin1(source.name, _as_arrow(frames[key]), encoding)
        for key in choose_sheets(source.name, list(frames), sheet)
    }
    return [
        in_memory(source.name, "rdata", "an R file", table, key or None)
        for key, table in tables.items()
    ]


def _as_arrow(frame: pd.DataFrame) -> pa.Table:
    """Numbers and times as they are, and all else as text."""

    def plain(cells: pd.Series) -> pa.Array:
        if cells.dtype.kind in "iufM":
            return pa.array(cells)
        texts = cells.astype(object).map(cell_text, na_action="ignore")
        return pa.array(texts.astype("string"), pa.string())

    return pa.table({str(name): plain(cells) for name, cells in frame.items()})


def _r_dates(days: Any, attributes: Mapping[str, Any]) -> Any:
    numbers: Any = np.ma.filled(np.ma.asarray(days, float), np.nan)
    return pd.to_datetime(numbers, unit="D", errors="coerce").array


def _r_times(seconds: Any, attributes: Mapping[str, Any]) -> Any:
    times = pd.to_datetime(np.asarray(seconds), unit="s", utc=True, errors="coerce")
    zone = next(iter(attributes.get("tzone", ())), "")
    return times.tz_convert(str(zone) or "UTC").array


def _r_points(shapes: Any, attributes: Mapping[str, Any]) -> list[str | None]:
    """The geometry of an sf table, in which a point is a plain vector."""
    return [
        "SHAPE"
        if not isinstance(each, np.ndarray) or each.ndim > 1
        else None
        if np.isnan(each[0])
        else f"POINT ({each[0]} {each[1]})"
        for each in shapes
    ]
