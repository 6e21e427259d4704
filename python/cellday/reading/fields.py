"""Which of a table's columns feeds which field."""

from collections.abc import Iterable, Iterator, Mapping

from cellday.errors import InputError
from cellday.reading import guessing
from cellday.reading.dates import is_date
from cellday.reading.declarations import PLAIN, load_format
from cellday.reading.options import CARRIED_FIELDS, FIELDS, NAME_FIELDS, ReadOptions
from cellday.reading.points import is_point
from cellday.reading.table import Table, fold_name

Fields = dict[str, tuple[int, ...]]
"""Each field's columns by position.

A date may have three, for year, month and day, and an actor or a toll several.
Latitude and longitude have the same one where it holds whole points.
"""
_AXES = ("latitude", "longitude")
# The fields that hold words, and the endings of the columns that spell out a code.
_WORDED = (*NAME_FIELDS, "type", "subtype", "actor", "target")
_LABEL_ENDINGS = ("txt", "text", "name", "label")


def choose_table(tables: list[Table], options: ReadOptions) -> tuple[Table, Fields]:
    """The one sheet that holds events, and its fields."""
    filled = [table for table in tables if not table.is_empty]
    usable, refusals = [], []
    for table in filled:
        try:
            usable.append((table, map_fields(table, options)))
        except InputError as refusal:
            refusals.append((len(table.names), refusal))
    if len(usable) > 1:
        raise several_sheets([table for table, _ in usable])
    if usable:
        return usable[0]
    for table in tables:
        # A header with no rows below is a system that found nothing. A lone line that
        # names no known column may be an event or an error page, and must not vanish.
        if table.is_empty and (not filled or table.names):
            try:
                return table, map_fields(table, options) if table.names else {}
            except InputError as refusal:
                known = table.format.columns.values()
                if not filled and any(_found(table, names) for names in known):
                    return table, {}
                refusals.append((len(table.names), refusal))
    raise max(refusals, key=lambda pair: pair[0])[1]


def several_sheets(tables: list[Table]) -> InputError:
    """The refusal to pick one of several tables unasked."""
    sheets = ", ".join(str(table.grid.sheet) for table in tables)
    return InputError(
        f"{tables[0].grid.name} holds several tables. Set `sheet` to one of: {sheets}"
    )


def map_fields(table: Table, options: ReadOptions) -> Fields:
    """The user's columns, then the format's. Refuses a table with no date or place."""
    format, given = table.format, options.columns
    fields: Fields = {
        field: tuple(table.require(name, f"columns: {field}") for name in names)
        for field, names in options.named_columns.items()
    }
    fields |= _find_point(table, given, fields)
    is_guessing = format.name == PLAIN
    for field in sorted(FIELDS, key=lambda field: field == "admin2"):
        if field in (*given, *_AXES) or (given.get("place") and field in NAME_FIELDS):
            continue
        if is_guessing and field == "place" and "city" in fields:
            continue  # Beside a town, `location` is a venue.
        taken = {index for each in fields.values() for index in each if is_guessing}
        index = next((at for at in _candidates(table, field) if at not in taken), None)
        if index is not None:
            more = _found(table, format.more_columns.get(field, []))
            fields[field] = (index, *more)
    for field, choices in format.date_parts.items():
        found = (tuple(_found(table, names)) for names in choices)
        parts = next((each for each in found if len(each) == 3), None)
        if parts and field not in given:
            whole = fields.get(field, parts)[0]
            if whole in parts or guessing.mostly(
                table, whole, lambda at: not is_date(at)
            ):
                fields[field] = parts
    for extra, names in (
        ("precision", format.precision_column),
        ("date_precision", format.date_precision_column),
    ):
        for index in _found(table, names):
            fields.setdefault(extra, (_coded_twin(table, index),))
    if not given.get("place"):
        for index in _found(table, format.full_name_column):
            fields.setdefault("full_name", (index,))
    _refuse_lacking(table, fields)
    _refuse_twins(table, fields)
    return fields


def type_scheme(table: Table, fields: Fields) -> str | None:
    """The scheme that the format gives the column of types."""
    for name, scheme in table.format.type_schemes.items():
        if name == "*" or fields.get("type", (-1,))[0] in (
            table.find(name),
            table.find(f"{name}_code"),
        ):
            return scheme
    return None


def _found(table: Table, names: Iterable[str]) -> list[int]:
    return [index for name in names if (index := table.find(name)) is not None]


def _coded_twin(table: Table, index: int) -> int:
    """Where Stata's labels stand in for a publisher's codes, the codes."""
    is_labelled = table.grid.kind == "dta"
    twins = _found(table, [f"{table.names[index]}_code"] if is_labelled else [])
    return twins[0] if twins else index


def _candidates(table: Table, field: str) -> Iterator[int]:
    """The columns that the format names for a field, less those that mislead."""
    for index in _found(table, table.format.columns.get(field, ())):
        if field == "type" and index in _found(table, table.format.type_schemes):
            yield _coded_twin(table, index)
            continue
        if field in _WORDED and guessing.holds_codes(table, index):
            twins = (f"{table.names[index]}_{ending}" for ending in _LABEL_ENDINGS)
            index = next(iter(_found(table, twins)), index)
            # Each publisher numbers countries and provinces in a way of its own.
            is_unit = field in ("admin1", "country") and not table.format.country_codes
            if is_unit and guessing.holds_codes(table, index):
                continue
        if field not in NAME_FIELDS or not guessing.holds_world_regions(table, index):
            yield index


def _find_point(table: Table, given: Mapping[str, object], fields: Fields) -> Fields:
    """A layer's own points, else two columns of degrees, else one of whole points."""
    if any(given.get(axis, "") is None for axis in _AXES):
        return {}  # Ignoring one axis ignores both.
    geometry, is_plain = table.grid.geometry, table.format.name == PLAIN
    # A publisher's file may have been reworked. A user's own format means what it says.
    may_guess = is_plain or bool(table.format.recognised_by)
    named: Fields = {}
    for axis in _AXES:
        own = table.format.columns.get(axis, [])
        usual = [name for name in load_format(PLAIN).columns[axis] if name[1:]]
        guessed = _found(table, usual) or guessing.without_unit(table, axis)
        found = _found(table, own) or (guessed if may_guess else [])
        if axis in fields or found:
            named[axis] = fields.get(axis) or (found[0],)
    is_chosen = any(axis in given for axis in _AXES)
    has_points = geometry is not None and guessing.holds_points(table, geometry)
    if geometry is not None and has_points and is_plain and not is_chosen:
        return dict.fromkeys(_AXES, (geometry,))
    if len(named) == 2:
        return named
    if is_chosen:
        (index,) = next(fields[axis] for axis in _AXES if axis in fields)
        is_whole = guessing.mostly(table, index, lambda cell: is_point(cell, 0))
        return dict.fromkeys(_AXES, (index,)) if is_whole else named
    # GDELT's other pairs are its actors' places.
    if may_guess and not table.format.layout and (pair := guessing.axis_columns(table)):
        return {"latitude": (pair[0],), "longitude": (pair[1],)}
    whole = geometry if has_points or not may_guess else guessing.point_column(table)
    # Lines and areas are bad coordinates, unless columns beside them give a point.
    whole = geometry if whole is None else whole
    if whole is not None:
        return dict.fromkeys(_AXES, (whole,))
    # A lone `x` or `y` is something else.
    return {axis: at for axis, at in named.items() if len(table.names[at[0]]) > 1}


def _refuse_lacking(table: Table, fields: Fields) -> None:
    """Name every field that is needed and missing, with the likeliest column."""
    lacking = {"date": "no date column"} if "date" not in fields else {}
    if len(axes := fields.keys() & _AXES) == 1:
        (one,), (other,) = axes, {*_AXES} - axes
        lacking[other] = f"a {one} column but no {other} column"
    elif not fields.keys() & {*_AXES, "full_name", *NAME_FIELDS}:
        has_degrees = guessing.likeliest(table, "latitude", ()) is not None
        lacking |= dict.fromkeys(
            _AXES if has_degrees else ["place"], "no location columns"
        )
    if not lacking:
        return
    taken, choices = [index for each in fields.values() for index in each], []
    for field in lacking:
        index = guessing.likeliest(table, field, taken)
        taken += [] if index is None else [index]
        choices.append(f"{field}: {'...' if index is None else table.names[index]}")
    without = (
        f", or use no point with `columns: {{{one}: null}}`" if len(axes) == 1 else ""
    )
    faults = " and ".join(dict.fromkeys(lacking.values()))
    raise InputError(
        f"{table.grid.name} has {faults}. Name what is missing, as in `columns: "
        f"{{{', '.join(choices)}}}`{without}. Its columns are: {table.listing}"
    )


def _refuse_twins(table: Table, fields: Fields) -> None:
    if len(set(table.names)) == len(table.names):
        return
    body = table.grid.head[table.skip :]
    for field, (index, *_) in fields.items():
        for twin in range(index + 1, len(table.names)):
            is_twin = fold_name(table.names[twin]) == fold_name(table.names[index])
            if (
                is_twin
                and field not in CARRIED_FIELDS
                and any(
                    twin < len(row) and row[twin] not in ("", row[index])
                    for row in body
                )
            ):
                raise InputError(
                    f"{table.grid.name} has two columns headed '{table.names[index]}' "
                    f"that differ. Rename the one that is not the {field}."
                )
