"""The keywords and location tags of articles, however their lists were saved."""

import re
from functools import lru_cache

from cellday.coding.documents import parsed

_PLACE_KINDS = ("glocations", "location")
_MOST_COMMAS = 3


@lru_cache(maxsize=4096)
def _tags(cell: str) -> list[tuple[str, str]]:
    """Each tag's kind, if it has one, and value."""
    items = parsed(cell) if cell.startswith("[") else None
    if not isinstance(items, list):
        return [("", item.strip()) for item in re.split(r"[;|\n]", cell)]
    return [
        (str(item.get("name", "")).lower(), str(item.get("value", "")))
        if isinstance(item, dict)
        else ("", str(item))
        for item in items
    ]


def folded(value: str) -> str:
    """A keyword, section or desk as compared: `Arts&Leisure` is `Arts & Leisure`."""
    return re.sub(r"[\W_]+", "", value.casefold())


def keywords(cell: str) -> set[str]:
    """The cell's keywords, folded."""
    values = [value for _, value in _tags(cell)]
    if values == [cell]:
        # Commas may part the keywords or lie inside them, so allow for both.
        parts = cell.split(",")
        values += [
            "".join(parts[start : start + 1 + commas])
            for start in range(len(parts))
            for commas in range(_MOST_COMMAS + 1)
        ]
    return set(map(folded, values))


def place_tags(keyword_cell: str | None, location_cell: str | None) -> list[str]:
    """The location tags, with `Minneapolis (Minn)` as `Minneapolis, Minn`."""
    values = [
        value for kind, value in _tags(keyword_cell or "") if kind in _PLACE_KINDS
    ]
    values += [value for _, value in _tags(location_cell or "") if value]
    return [
        re.sub(r"\s*\((.*)\)", r", \1", value.replace("(State)", "State"))
        for value in values
    ]
