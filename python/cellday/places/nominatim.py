"""Placing names with Nominatim: a structured query first, then free text."""

from typing import Any

import pyarrow as pa
from tqdm import tqdm

from cellday.places.nominatim_client import Client, Query, Result
from cellday.places.options import NominatimOptions
from cellday.places.spelling import NAME_FIELDS, tidy

_LANDMARK = "landmark"
_FIRST_STREET_RANK = 26
# What each of Nominatim's kinds can stand for, the likeliest first. A municipality is
# a town in Brazil and a second-level unit in Sweden, whose counties are the first.
_LEVELS = {
    kind: levels
    for kinds, levels in {
        "town village hamlet isolated_dwelling locality farm census": ("city",),
        "suburb quarter neighbourhood city_block": ("city",),
        "municipality borough city_district": ("city", "admin2"),
        "city": ("city", "admin2", "admin1"),
        "county district state_district subdistrict": ("admin2", "admin1"),
        "state province region territory": ("admin1", "admin2"),
        "country": ("country",),
    }.items()
    for kind in kinds.split()
}
# The highest rank of each kind of administrative boundary.
_RANKS = {4: "country", 9: "state", 12: "county", 16: "municipality", 25: "village"}


def ask_nominatim(options: NominatimOptions, names: pa.Table) -> list[dict[str, Any]]:
    """The rows of `int_nominatim_results`, for rows of `int_nominatim_questions`.

    The area is no part of a query, so stored answers serve whatever the area is.
    """
    client = Client(options)
    rows = names.sort_by("place_key").to_pylist()
    queries = [_queries(row) for row in rows]
    found = []
    for row, own in tqdm(
        zip(rows, queries, strict=True),
        "Nominatim (data © OpenStreetMap contributors)",
        len(rows),
        unit="name",
        disable=all(client.has(own[0]) for own in queries),
    ):
        for query in own:
            fitting = [
                (result, precision)
                for result in client.search(query)
                if (precision := _precision(result, row))
            ]
            if fitting:
                break
        found += [
            {
                "place_key": row["place_key"],
                "position": position,
                "resolved_name": result["display_name"],
                "latitude": result["lat"],
                "longitude": result["lon"],
                "precision": precision,
                "country": result["address"]["country_code"].upper() or None,
            }
            for position, (result, precision) in enumerate(fitting, 1)
        ]
    return found


def _queries(row: dict[str, Any]) -> list[Query]:
    city, admin2, admin1, country, place = (tidy(row[field]) for field in NAME_FIELDS)
    country = "NA" if row["country"] == "NA" else country
    fields = {"city": city, "county": admin2, "state": admin1, "country": country}
    parts = [*",".join([city, place, admin2, admin1]).split(","), country]
    queries = [
        {field: name for field, name in fields.items() if name},
        {"q": ", ".join(part.strip() for part in parts if part.strip())},
    ]
    if place and not city:
        del queries[0]
    codes = {"countrycodes": row["country_codes"]} if row["country_codes"] else {}
    return [query | codes for query in queries]


def _precision(result: Result, row: dict[str, Any]) -> str | None:
    """What the result is, if the row may mean that. A town's query can find a river."""
    wanted = {row["level"]}
    if row["level"] == "any":
        wanted = {"city", _LANDMARK}
        wanted |= {"admin2", "admin1", "country"} if row["may_be_unit"] else set()
    level = next((one for one in _levels(result) if one in wanted), None)
    return "city" if level == _LANDMARK else level


def _levels(result: Result) -> tuple[str, ...]:
    """`place_rank` orders a search and is no kind: a river has a village's."""
    rank = result["place_rank"]
    if rank >= _FIRST_STREET_RANK:
        return (_LANDMARK,)
    if result["category"] not in ("place", "boundary", ""):
        return ()
    kind = result["addresstype"] or result["type"]
    if kind in ("administrative", ""):
        kind = next(name for most, name in _RANKS.items() if rank <= most)
    return _LEVELS.get(kind, ())
