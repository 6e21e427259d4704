"""Each written name as a place, and each written admin name as a key."""

from collections import Counter
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from cellday.common.geometry import Integers, cell_id
from cellday.common.precision import PRECISIONS
from cellday.places.agreement import UnitNames
from cellday.places.columns import Texts, distinct_rows, spread_texts
from cellday.places.countries import DATA
from cellday.places.index import Gazetteer, open_gazetteer
from cellday.places.options import Area, PlaceOptions
from cellday.places.records import ADMIN1, ADMIN2, POINT, TOWN, Answer, Names
from cellday.places.resolving import Resolver
from cellday.places.scopes import ANY, Scopes

_ENOUGH_ROWS = 10
_ENOUGH_SHARE = 0.05


def stated_area(countries: list[str], extents: pa.Table) -> Area | None:
    """The study's countries, or the cells of the boxes round its shapes."""
    if countries:
        return Area(np.zeros(0, np.int64), frozenset(countries))
    boxes = [list(box.values()) for box in extents.to_pylist()]
    cells = []
    for west, south, east, north in boxes:
        rows = np.arange(np.floor(south * 2), np.ceil(north * 2)) / 2
        east += 360 * (east < west)
        columns = np.arange(np.floor(west * 2), np.ceil(east * 2)) / 2
        cells.append(cell_id(rows[:, None], (columns + 180) % 360 - 180).ravel())
    return Area(np.unique(np.concatenate(cells))) if cells else None


def choose_places(
    locations: pa.Table, gold_points: pa.Table, options: PlaceOptions, area: Area | None
) -> pa.Table:
    """The rows of `int_name_choices`."""
    gazetteer = open_gazetteer(options.gazetteer)
    names, numbers = _names(_texts(locations), np.arange(len(locations)))
    if area is None and names:
        counts = np.bincount(numbers, locations["gold_count"].to_numpy())
        area = _gold_area(gazetteer, names, counts, gold_points)
    resolver = Resolver(gazetteer, area)
    answers = _answer(names, resolver, options)
    if not answers:
        return locations
    scopes = resolver.scopes
    named = [
        scopes.named_country(scopes.split(one), answer.country)
        for one, answer in zip(names, answers, strict=True)
    ]
    place = np.array([answer.place for answer in answers])
    code = gazetteer.places["code"]
    columns = {
        axis: pa.array([getattr(one, axis) for one in answers], from_pandas=True)
        for axis in ("latitude", "longitude")
    }
    is_town = gazetteer.array("level")[place] == TOWN
    chosen = pa.table(
        {
            **columns,
            "precision": [PRECISIONS[POINT - answer.level] for answer in answers],
            "method": [answer.method for answer in answers],
            "resolved_name": _full_names(gazetteer, answers),
            "is_ambiguous": [answer.is_ambiguous for answer in answers],
            "is_listed": place > 0,
            "town_id": pa.array(place, mask=~is_town),
            "admin2_id": code.take(gazetteer.array("admin2")[place]),
            "admin1_id": code.take(gazetteer.array("admin1")[place]),
            "country": code.take([answer.country for answer in answers]),
            "named_country": code.take(named),
        }
    )
    return chosen.take(numbers).append_column("place_key", locations["place_key"])


def _gold_area(
    gazetteer: Gazetteer, names: list[Names], counts: Any, points: pa.Table
) -> Area | None:
    """The countries that the gold list's unambiguous rows lie in."""
    votes: Counter[str] = Counter()
    resolver = Resolver(gazetteer, None)
    for one, count in zip(names, counts, strict=True):
        answer = resolver.resolve(one) if count else Answer()
        if answer.country and not answer.needs_area:
            votes[gazetteer.codes[answer.country]] += count
    cells = pq.read_table(DATA / "cells.parquet").to_pandas()
    cells = cells.drop_duplicates("gid", keep=False).set_index("gid")["country"]
    inside = cells.reindex(cell_id(points["latitude"], points["longitude"])).to_numpy()
    votes.update(points["gold_count"].to_pandas().groupby(inside).sum().to_dict())
    enough = min(_ENOUGH_ROWS, max(2, _ENOUGH_SHARE * votes.total()))
    countries = frozenset(code for code, count in votes.items() if count >= enough)
    return Area(np.zeros(0, np.int64), countries) if countries else None


def name_units(rows: pa.Table, options: PlaceOptions) -> pa.Table:
    """The rows of `int_named_units`."""
    gazetteer = open_gazetteer(options.gazetteer)
    codes = pa.array(gazetteer.codes)

    def numbered(column: str) -> Integers:
        return pc.index_in(rows[column], codes).fill_null(0).to_numpy().copy()

    texts = _texts(rows)
    town = rows["town_id"].fill_null(0).to_numpy()
    country, admin1 = (
        np.where(numbered("found_in") > 0, numbered(own), gazetteer.array(field)[town])
        for own, field in [("found_in", "country"), ("found_admin1", "admin1")]
    )
    named = numbered("named_country")
    by_point = np.flatnonzero(rows["latitude"].is_valid().to_numpy())
    scopes = Resolver(gazetteer, None).scopes
    named[by_point] = _read_beside_points(texts, by_point, country[by_point], scopes)
    country = np.where(named > 0, named, country)
    names = UnitNames(gazetteer)
    admin1_key, unit = _keys(names, texts["admin1"], ADMIN1, country, country * 0)
    admin1 = np.where(unit > 0, unit, admin1)
    return pa.table(
        {
            "place_key": rows["place_key"],
            "named_country": codes.take(named),
            "admin1": texts["admin1"].array(),
            "admin1_id": codes.take(unit),
            "admin1_key": admin1_key,
            "admin2_key": _keys(names, texts["admin2"], ADMIN2, country, admin1)[0],
        }
    )


def _texts(rows: pa.Table) -> dict[str, Texts]:
    return {field: Texts(rows[field], field == "country") for field in Names._fields}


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
    texts: dict[str, Texts], rows: Integers, around: Integers, scopes: Scopes
) -> Integers:
    """The country that each row with coordinates names.

    Free text also gives its admin-1 name. The point settles what CA or Georgia means.
    """
    places = scopes.gazetteer
    fields = [texts[field] for field in ("admin1", "country", "place")]
    ids = [text.ids[rows] for text in fields]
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
