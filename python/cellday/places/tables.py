"""The built-in geography as tables, for code that has no connection of its own."""

from collections.abc import Sequence

import pyarrow as pa
import pyarrow.parquet as pq

from cellday.common import database
from cellday.places.countries import DATA
from cellday.places.gazetteer.cache import attach_gazetteer
from cellday.places.gazetteer.statements import run
from cellday.places.options import PlaceOptions


def _ask(query: str, **variables: object) -> pa.Table:
    with database.connect() as connection:
        attach_gazetteer(connection, PlaceOptions())
        return run(connection, query, **variables).to_arrow_table()


def towns() -> pa.Table:
    """Towns with a known population, less those that are districts of a city."""
    return _ask("counted_towns")


def admin1_units() -> pa.Table:
    """Admin-1 units with their central points."""
    return _ask("admin1_units")


def borders() -> pa.Table:
    """Simplified outlines for maps: `level`, `country`, `admin1_id` and `wkb`."""
    return pq.ParquetFile(DATA / "borders.parquet").read()


def town_names(countries: Sequence[str] | None = None) -> pa.Table:
    """Spellings to look for in running text, one row for each spelling of a place.

    `kind` is town, admin1 or country. `is_main` marks the place's own name; large
    towns and units also come under their other names in plain Latin letters.
    """
    codes = None if countries is None else [code.upper() for code in countries]
    return _ask("names_in_text", countries=codes)
