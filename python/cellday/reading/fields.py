"""Which of a table's columns feeds which field."""

from collections.abc import Iterable

from cellday.errors import InputError
from cellday.reading.declarations import PLAIN
from cellday.reading.options import FIELDS, NAME_FIELDS, ReadOptions
from cellday.reading.table import Table, fold_name

Fields = dict[str, tuple[int, ...]]
"""Each field's column by position; three for a date given as year, month and day."""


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
                if not filled and any(
                    _first(table, names) is not None for names in known
                ):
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
        field: (table.require(name, f"columns: {field}"),)
        for field, name in given.items()
        if name is not None
    }
    is_guessing = format.name == PLAIN
    for field in sorted(FIELDS, key=lambda field: field == "admin2"):
        if field in given or (given.get("place") and field in NAME_FIELDS):
            continue
        if is_guessing and field == "place" and "city" in fields:
            continue  # Beside a town, `location` is a venue.
        taken = {index for each in fields.values() for index in each if is_guessing}
        index = _first(table, format.columns.get(field, ()), taken)
        if index is not None:
            fields[field] = (index,)
    for one, other in (("latitude", "longitude"), ("longitude", "latitude")):
        # A lone `x` or `y` is something else, and ignoring one axis ignores both.
        is_lone = one in fields and one not in given and other not in fields
        if is_lone and (other in given or len(table.names[fields[one][0]]) == 1):
            del fields[one]
    for field, choices in format.date_parts.items():
        for names in choices:
            parts = tuple(
                index for name in names if (index := table.find(name)) is not None
            )
            is_free = field not in fields or fields[field][0] in parts
            if len(parts) == 3 and field not in given and is_free:
                fields[field] = parts
    extras = {
        "precision": format.precision_column,
        "date_precision": format.date_precision_column,
        "full_name": format.full_name_column,
    }
    for extra, candidates in extras.items():
        if (index := _first(table, candidates)) is not None:
            fields[extra] = (index,)
    if given.get("place"):
        fields.pop("full_name", None)
    _check(table, fields)
    return fields


def _first(table: Table, names: Iterable[str], taken: Iterable[int] = ()) -> int | None:
    found = (table.find(name) for name in names)
    return next((index for index in found if index not in (None, *taken)), None)


def _check(table: Table, fields: Fields) -> None:
    name, listing = table.grid.name, f"Its columns are: {table.listing}"
    if "date" not in fields:
        raise InputError(
            f"{name} has no date column. Head one `date`, or name it with "
            f"`columns: {{date: ...}}`. {listing}"
        )
    for one, other in (("latitude", "longitude"), ("longitude", "latitude")):
        if one in fields and other not in fields:
            raise InputError(
                f"{name} has a {one} column but no {other} column. Name it with "
                f"`columns: {{{other}: ...}}`, or use neither with "
                f"`columns: {{{one}: null}}`. {listing}"
            )
    if not fields.keys() & {"latitude", "full_name", *NAME_FIELDS}:
        raise InputError(
            f"{name} has no location columns. Name them with `columns: {{latitude: "
            f"..., longitude: ...}}` or `columns: {{place: ...}}`. {listing}"
        )
    if len(set(table.names)) == len(table.names):
        return
    body = table.grid.head[table.skip :]
    for field, (index, *_) in fields.items():
        for twin in range(index + 1, len(table.names)):
            is_twin = fold_name(table.names[twin]) == fold_name(table.names[index])
            if (
                is_twin
                and field not in ("text", "url")
                and any(
                    twin < len(row) and row[twin] not in ("", row[index])
                    for row in body
                )
            ):
                raise InputError(
                    f"{name} has two columns headed '{table.names[index]}' that "
                    f"differ. Rename the one that is not the {field}."
                )
