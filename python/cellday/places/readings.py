"""Where a place's own name ends and the names around it begin."""

from collections.abc import Iterator

from cellday.places.records import ADMIN1, ADMIN2, TOWN
from cellday.places.scopes import ANY, Qualifier, Scopes
from cellday.places.spelling import fold, stem


def readings(
    parts: tuple[Qualifier, ...], scopes: Scopes
) -> Iterator[tuple[Qualifier, tuple[Qualifier, ...]]]:
    """Ways to tell the place's own name from those around it, plainest first."""
    if not parts:
        return
    yield parts[0], parts[1:]
    name, level = parts[0]
    if level not in (ANY, TOWN):
        return
    # "Hong Kong, China" names a territory, which is then the place's country.
    if len(parts) == 2 and scopes.gazetteer.sovereign[scopes.coded(name)]:
        yield parts[0], ((name, ADMIN1), *parts[1:])
    # "Portland Oregon" lacks its comma.
    words = name.split()
    for cut in range(max(len(words) - 3, 1), len(words)):
        last = " ".join(words[cut:])
        if _names_large_unit(scopes, last, parts[1:]):
            yield (" ".join(words[:cut]), TOWN), ((last, ANY), *parts[1:])
    # "City Hall, Salem, OR" starts with a venue. In "Smallville, Kano, Nigeria"
    # the second name is the state, though, and its capital is not the place.
    for start in range(1, len(parts) - 1):
        (name, level), rest = parts[start], parts[start + 1 :]
        is_state = _names_large_unit(scopes, name, rest)
        if (
            level == ANY
            and stem(name) == fold(name)
            and (not is_state or scopes.read(rest).level == ADMIN1)
        ):
            # It may also be a county, which must then be near the town of its name.
            is_county = any(
                scopes.gazetteer.level[row] == ADMIN2
                for row, _ in scopes.units(name, ADMIN2, scopes.read(rest))
            )
            yield (name, TOWN), ((name, ADMIN2), *rest) if is_county else rest


def _names_large_unit(
    scopes: Scopes, name: str, qualifiers: tuple[Qualifier, ...]
) -> bool:
    scope = scopes.read(qualifiers)
    return any(scopes.holds(scope, row) for row in scopes.large_units(name))
