"""Placing a table of locations: names once for each, points all together."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.common.geometry import Integers
from cellday.places.agreement import UnitNames
from cellday.places.columns import Texts, distinct_rows, spread_texts
from cellday.places.index import Gazetteer, open_gazetteer
from cellday.places.options import Area, PlaceOptions
from cellday.places.points import survey
from cellday.places.records import (
    ADMIN1,
    ADMIN2,
    POINT,
    PRECISIONS,
    TOWN,
    Answer,
    Names,
)
from cellday.places.resolving import Resolver
from cellday.places.scopes import ANY, Scopes

LOCATED_SCHEMA = pa.schema(
    [
        ("latitude", pa.float64()),
        ("longitude", pa.float64()),
        ("precision", pa.string()),
        ("city", pa.string()),
        ("admin2", pa.string()),
        ("admin1", pa.string()),
        ("country", pa.string()),
        ("named_country", pa.string()),
        ("admin1_key", pa.string()),
        ("admin2_key", pa.string()),
        ("admin1_id", pa.string()),
        ("town_id", pa.int64()),
        ("town_population", pa.int64()),
        ("resolved_name", pa.string()),
        ("method", pa.string()),
        ("is_ambiguous", pa.bool_()),
        ("needs_area", pa.bool_()),
    ]
)


def locate(locations: pa.Table, options: PlaceOptions, area: Area | None) -> pa.Table:
    """Place each row. The result has `LOCATED_SCHEMA` and the same order of rows."""
    gazetteer = open_gazetteer(options.gazetteer)
    resolver = Resolver(gazetteer, area)
    texts = {
        field: Texts(locations[field], field == "country") for field in Names._fields
    }
    north, east = (
        np.array(locations[axis].cast(pa.float64()).to_numpy())
        for axis in ("latitude", "longitude")
    )
    has_point = np.isfinite(north) & np.isfinite(east)
    by_name, by_point = np.flatnonzero(~has_point), np.flatnonzero(has_point)

    names, numbers = _names(texts, by_name)
    answers = [Answer(level=POINT, method="coordinates")]
    answers += _answer(names, resolver, options)
    chosen = np.zeros(len(north), np.int64)
    chosen[by_name] = numbers + 1
    columns = dict(zip(Answer._fields, zip(*answers, strict=True), strict=True))
    place, level, country, is_ambiguous, needs_area = (
        np.array(columns[field])[chosen]
        for field in ("place", "level", "country", "is_ambiguous", "needs_area")
    )
    north[by_name] = np.array(columns["latitude"])[numbers + 1]
    east[by_name] = np.array(columns["longitude"])[numbers + 1]
    is_found = has_point | ~np.isnan(north)
    stated = pc.index_in(locations["precision"].cast("string"), pa.array(PRECISIONS))
    level = np.minimum(level, stated.fill_null(POINT).to_numpy())

    scopes = resolver.scopes
    named = np.zeros(len(north), np.int64)
    named[by_name] = np.array(
        [
            scopes.named_country(scopes.split(one), answer.country)
            for one, answer in zip(names, answers[1:], strict=True)
        ],
        np.int64,
    )[numbers]
    named[by_point] = _read_beside_points(
        texts, by_point, north[by_point], east[by_point], scopes
    )
    country = np.where(named > 0, named, country)

    # A gazetteer place tells its own units; any other point asks its nearest town.
    source, admin1 = place.copy(), gazetteer.array("admin1")[place]
    loose = np.flatnonzero(is_found & (place == 0))
    country[loose], source[loose], admin1[loose] = survey(
        gazetteer, north[loose], east[loose], country[loose]
    )
    town = np.where(place > 0, place, gazetteer.array("city")[source]) * (level >= TOWN)
    filled = {
        "city": town,
        "admin2": gazetteer.array("admin2")[source] * (level >= ADMIN2),
        "admin1": gazetteer.array("admin1")[source] * (level >= ADMIN1),
    }
    unit_names = UnitNames(gazetteer)
    admin1_key, named_admin1 = _keys(
        unit_names, texts["admin1"], ADMIN1, country, np.zeros_like(country)
    )
    admin1 = np.where(named_admin1 > 0, named_admin1, admin1)
    admin2_key, _ = _keys(unit_names, texts["admin2"], ADMIN2, country, admin1)

    name, code, label = (gazetteer.places[one] for one in ("name", "code", "label"))
    people = gazetteer.array("population")[town] * (
        1 - gazetteer.array("is_postal")[town]
    )
    return pa.table(
        {
            "latitude": pa.array(north, mask=~is_found),
            "longitude": pa.array(east, mask=~is_found),
            "precision": spread_texts(
                [*PRECISIONS, None], np.where(is_found, level, 5)
            ),
            **{
                field: pc.coalesce(texts[field].array(), name.take(rows))
                for field, rows in filled.items()
            },
            "country": code.take(country),
            "named_country": code.take(named),
            "admin1_key": pc.coalesce(admin1_key, label.take(filled["admin1"])),
            "admin2_key": pc.coalesce(admin2_key, label.take(filled["admin2"])),
            "admin1_id": code.take(admin1 * (level >= ADMIN1)),
            "town_id": pa.array(place, mask=(place == 0) | (level < TOWN)),
            "town_population": pa.array(people, mask=people == 0),
            "resolved_name": _full_names(gazetteer, answers).take(chosen),
            "method": spread_texts(columns["method"], chosen),
            "is_ambiguous": is_ambiguous,
            "needs_area": needs_area,
        },
        schema=LOCATED_SCHEMA,
    )


def _names(texts: dict[str, Texts], rows: Integers) -> tuple[list[Names], Integers]:
    distinct, numbers = distinct_rows(*(text.ids[rows] for text in texts.values()))
    columns = [
        [text.values[ids[field]] for ids in distinct]
        for field, text in enumerate(texts.values())
    ]
    return [Names(*row) for row in zip(*columns, strict=True)], numbers


def _answer(
    names: list[Names], resolver: Resolver, options: PlaceOptions
) -> list[Answer]:
    """Overrides beat Nominatim, which beats the gazetteer where it is asked."""
    answers = [resolver.resolve(one) for one in names]
    corrected: dict[int, Answer] = {}
    if options.overrides:
        from cellday.places.overrides import apply_overrides

        corrected = apply_overrides(options.overrides, names, resolver.scopes)
    if server := options.nominatim:
        from cellday.places.nominatim import ask_nominatim

        asked = [
            number
            for number, answer in enumerate(answers)
            if any(names[number])
            and number not in corrected
            and (server.names == "all" or answer.method is None)
        ]
        found = ask_nominatim(server, [names[number] for number in asked], resolver)
        corrected |= dict(zip(asked, found, strict=True))
    return [corrected.get(number, answer) for number, answer in enumerate(answers)]


def _read_beside_points(
    texts: dict[str, Texts], rows: Integers, north: Any, east: Any, scopes: Scopes
) -> Integers:
    """The country that each row with coordinates names.

    Free text also gives its admin-1 name. The point settles what CA or Georgia means.
    """
    places = scopes.gazetteer
    fields = [texts[field] for field in ("admin1", "country", "place")]
    ids = [text.ids[rows] for text in fields]
    around = np.zeros(len(rows), np.int64)
    may_be_country = np.array([scopes.coded(name) > 0 for name in fields[0].values])
    is_open = may_be_country[fields[0].ids] | fields[2].is_given()
    is_open &= ~fields[1].is_given()
    unsure = np.flatnonzero(is_open[rows])
    around[unsure] = survey(places, north[unsure], east[unsure], around[unsure])[0]
    distinct, numbers = distinct_rows(*ids, around)
    countries, admin1_names = [], []
    for *own, found_in in distinct:
        admin1, country, place = (
            text.values[number] for text, number in zip(fields, own, strict=True)
        )
        parts = scopes.split(Names(admin1=admin1, country=country, place=place))
        countries.append(scopes.named_country(parts, found_in))
        home = countries[-1] or found_in
        units = (
            name
            for name, level in reversed(parts[1:])
            if level == ANY
            for row, _ in scopes.units(name, ADMIN1, scopes.read(()))
            if places.level[row] == ADMIN1 and places.country[row] == home
        )
        admin1_names.append(next(units, ""))
    texts["admin1"].fill(rows, admin1_names, numbers)
    return np.array(countries, np.int64)[numbers]


def _keys(
    names: UnitNames, text: Texts, level: int, country: Integers, admin1: Integers
) -> tuple[pa.Array, Integers]:
    """The key and the unit of each row's own admin name."""
    is_given = text.is_given()
    distinct, numbers = distinct_rows(text.ids, country * is_given, admin1 * is_given)
    read = [
        names.read(text.values[own], level, *where) if text.values[own] else (None, 0)
        for own, *where in distinct
    ]
    units = np.array([unit for _, unit in read], np.int64)
    return spread_texts([key for key, _ in read], numbers), units[numbers]


def _full_names(gazetteer: Gazetteer, answers: list[Answer]) -> pa.Array:
    rows = np.array([answer.place for answer in answers])
    is_inside = gazetteer.array("level")[rows] > ADMIN1
    name = gazetteer.places["name"]
    admin1 = name.take(gazetteer.array("admin1")[rows] * is_inside)
    country = gazetteer.places["code"].take(gazetteer.array("country")[rows])
    with_admin1 = pc.binary_join_element_wise(name.take(rows), admin1, country, ", ")
    without = pc.binary_join_element_wise(name.take(rows), country, ", ")
    given = pa.array([answer.name for answer in answers], pa.string())
    return pc.coalesce(given, with_admin1, without)
