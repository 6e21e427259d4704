"""Placing names with Nominatim: a structured query first, then free text."""

import numpy as np
from tqdm import tqdm

from cellday.common.geometry import cell_id, to_xyz
from cellday.places.nominatim_client import Client, Query, Result
from cellday.places.options import Area, NominatimOptions
from cellday.places.records import (
    ADMIN1,
    ADMIN2,
    COUNTRY,
    POINT,
    SAME_PLACE_KM,
    TOWN,
    Answer,
    Names,
)
from cellday.places.resolving import Resolver
from cellday.places.scopes import ANY, Scope, Scopes
from cellday.places.spelling import fold, stem


def ask_nominatim(
    options: NominatimOptions, names: list[Names], resolver: Resolver
) -> list[Answer]:
    """An answer for each of `names`.

    The area is no part of a query, so stored answers serve whatever the area is.
    """
    client = Client(options)
    queries = [_queries(one, resolver.scopes) for one in names]
    is_stored = all(client.has(own[0]) for own in queries)
    answers = []
    for one, own in tqdm(
        zip(names, queries, strict=True),
        "Nominatim (data © OpenStreetMap contributors)",
        len(names),
        unit="name",
        disable=is_stored,
    ):
        levels = _levels(one, resolver.scopes)
        results: list[Result] = []
        for query in own:
            results = results or [
                result for result in client.search(query) if _level(result) in levels
            ]
        answers.append(_choose(results, resolver) if results else Answer())
    return answers


def _queries(names: Names, scopes: Scopes) -> list[Query]:
    fields = zip(("city", "county", "state", "country"), names, strict=False)
    structured = {field: name for field, name in fields if name}
    queries = [structured, {"q": ", ".join(names.parts())}]
    if names.place and not names.city:
        del queries[0]
    country = scopes.named_country(scopes.split(names), 0)
    # OpenStreetMap files most territories under their sovereign's code.
    rows = [row for row in (country, scopes.gazetteer.sovereign[country]) if row]
    codes = ",".join(scopes.gazetteer.codes[row].lower() for row in rows)
    return [query | {"countrycodes": codes} if codes else query for query in queries]


def _levels(names: Names, scopes: Scopes) -> set[int]:
    """What a result may be. A search for a town can return its county, or a street."""
    name, level = scopes.split(names)[0]
    if level in (ADMIN1, ADMIN2):
        return {ADMIN1, ADMIN2}
    if level != ANY:
        return {level}
    units = scopes.units(name, ANY, Scope())
    levels = {scopes.gazetteer.level[row] for row, _ in units} - {ADMIN2}
    return {
        POINT,
        TOWN,
        *levels,
        *([ADMIN1, ADMIN2] if stem(name) != fold(name) else []),
    }


def _level(result: Result) -> int:
    if result["place_rank"] > 25:
        return POINT
    # A city that is also a state or county, as Berlin is, has the larger unit's rank.
    if result["place_rank"] > 12 or result["addresstype"] in ("city", "town"):
        return TOWN
    if result["place_rank"] > 9:
        return ADMIN2
    return ADMIN1 if result["place_rank"] > 4 else COUNTRY


def _country(result: Result) -> str:
    return result["address"]["country_code"].upper()


def _is_in(area: Area, result: Result) -> bool:
    if area.countries and _country(result):
        return _country(result) in area.countries
    return cell_id(result["lat"], result["lon"]) in area.gids


def _choose(results: list[Result], resolver: Resolver) -> Answer:
    area = resolver.area
    best = next((one for one in results if area and _is_in(area, one)), results[0])
    points = to_xyz(*([one[axis] for one in results] for axis in ("lat", "lon")))
    km = np.linalg.norm(points - to_xyz(best["lat"], best["lon"]), axis=1)
    return Answer(
        best["lat"],
        best["lon"],
        min(_level(best), TOWN),
        "nominatim",
        best["display_name"],
        is_ambiguous=bool(km.max() > SAME_PLACE_KM),
        needs_area=len({_country(one) for one in results}) > 1,
    )
