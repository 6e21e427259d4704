"""A user's file of names with the points that they should have."""

import math
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cellday.errors import InputError
from cellday.places.records import PRECISIONS, TOWN, Answer, Names
from cellday.places.scopes import ANY, Qualifier, Scope, Scopes
from cellday.places.spelling import fold, stem, tidy
from cellday.reading import read_records

_HEADERS = {
    "lat": "latitude",
    "lon": "longitude",
    "lng": "longitude",
    "long": "longitude",
    "name": "place",
    "town": "city",
    "county": "admin2",
    "state": "admin1",
}


class _Override(NamedTuple):
    parts: tuple[Qualifier, ...]
    answer: Answer
    row: int


def apply_overrides(
    path: Path, names: list[Names], scopes: Scopes
) -> dict[int, Answer]:
    """Answers by position in `names`, for those that the file corrects.

    An override fits when the place's own name is the same and the event has each
    of its other names too. The one with the most names wins.
    """
    by_name: dict[str, list[_Override]] = defaultdict(list)
    for override in _read(path, scopes):
        by_name[fold(override.parts[0][0])].append(override)

    corrected = {}
    for number, one in enumerate(names):
        parts = scopes.split(one)
        listed = by_name.get(fold(parts[0][0]), []) if parts else []
        fitting = [each for each in listed if _fits(each.parts, parts, scopes)]
        if fitting:
            best = max(fitting, key=lambda each: len(each.parts))
            for rival in fitting:
                is_as_full = len(rival.parts) == len(best.parts)
                if is_as_full and str(rival.answer[:3]) != str(best.answer[:3]):
                    raise InputError(
                        f"{path}: rows {best.row} and {rival.row} put "
                        f"{', '.join(one.parts())!r} in different places. Remove one."
                    )
            corrected[number] = best.answer
    return corrected


def _fits(
    override: tuple[Qualifier, ...], event: tuple[Qualifier, ...], scopes: Scopes
) -> bool:
    def meanings(name: str, level: int) -> set[str | int]:
        return {stem(name), *(row for row, _ in scopes.units(name, level, Scope()))}

    levels = {override[0][1], event[0][1]}
    if len(levels) > 1 and levels != {ANY, TOWN}:
        return False
    return all(
        any(meanings(*wanted) & meanings(*given) for given in event[1:])
        for wanted in override[1:]
    )


def _read(path: Path, scopes: Scopes) -> Iterator[_Override]:
    for batch in read_records(path):
        headers = [fold(header) for header in batch.schema.names]
        headers = [
            one if _HEADERS.get(one) in headers else _HEADERS.get(one, one)
            for one in headers
        ]
        if not {"latitude", "longitude"} <= set(headers) or not (
            set(headers) & set(Names._fields)
        ):
            raise InputError(
                f"{path} needs the columns latitude and longitude, and one of:  "
                f"{', '.join(Names._fields)}. It has: "
                f"{', '.join(batch.schema.names[:-1])}."
            )
        for record in batch.rename_columns(headers).to_pylist():
            names = Names(*(tidy(record.get(field)) for field in Names._fields))
            row = record["sourcerow"]
            try:
                parts = scopes.split(names)
                if not parts:
                    raise ValueError("it names no place. Give a name or delete the row")
                yield _Override(parts, _answer(record, names, parts, scopes), row)
            except ValueError as error:
                raise InputError(f"{path}, row {row}: {error}.") from None


def _answer(
    record: dict[str, str | None],
    names: Names,
    parts: tuple[Qualifier, ...],
    scopes: Scopes,
) -> Answer:
    if not (tidy(record["latitude"]) or tidy(record["longitude"])):
        return Answer()
    precision = tidy(record.get("precision")).lower()
    if precision and precision not in PRECISIONS:
        raise ValueError(f"precision must be one of {', '.join(PRECISIONS)}")
    own_level = TOWN if parts[0][1] == ANY else parts[0][1]
    return Answer(
        _degrees(record, "latitude", 90),
        _degrees(record, "longitude", 180),
        PRECISIONS.index(precision) if precision else own_level,
        "override",
        ", ".join(names.parts()),
        country=scopes.coded(names.country),
    )


def _degrees(record: dict[str, str | None], axis: str, limit: int) -> float:
    text = record[axis] or ""
    try:
        degrees = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        degrees = math.nan
    if not abs(degrees) <= limit:
        raise ValueError(
            f"{axis} is {text!r}. Give decimal degrees from -{limit} to {limit}, or "
            "leave both coordinates blank to keep the name unplaced"
        )
    return degrees
