"""A grid whose columns have names."""

import difflib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from cellday.errors import InputError
from cellday.reading.containers.grid import Grid, Rows
from cellday.reading.declarations import PLAIN, Format
from cellday.reading.spelling import MISSING_MARKS

_BLANKS = frozenset(MISSING_MARKS)
# In JSON, `location.city` is the event's city, but `actor.country` is not its country.
_WRAPPERS = re.compile(
    r"(?i)^((location|place|geo|coordinates|position|event|properties|attributes)\.)+"
)


@lru_cache(maxsize=4096)
def fold_name(name: str) -> str:
    """A column's name without case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold())


@dataclass
class Table:
    """A grid with names for its columns, and the number of rows before its data."""

    grid: Grid
    format: Format
    names: list[str]
    skip: int = 0
    header_row: int | None = None

    def rows(self, columns: Iterable[int]) -> Iterator[Rows]:
        """The data rows, with the columns at those positions."""
        if self.names or self.grid.head:
            wanted = list(dict.fromkeys(columns))
            yield from filter(
                len, self.grid.rows(wanted, self.skip, max(len(self.names), 1))
            )

    @property
    def format_name(self) -> str:
        """The publisher's format, or for a plain table its container."""
        return self.grid.kind if self.format.name == PLAIN else self.format.name

    @cached_property
    def is_empty(self) -> bool:
        """Whether there is no data row."""
        if any(map(any, self.grid.head[self.skip :])):
            return False
        return next(self.rows(range(max(len(self.names), 1))), None) is None

    def first_values(self, index: int) -> list[str]:
        """What a column holds in the first rows, without blanks."""
        body = self.grid.head[self.skip :]
        cells = (row[index] for row in body if index < len(row))
        return [cell for cell in cells if cell not in _BLANKS]

    def find(self, name: str) -> int | None:
        """The position of a column, whatever its case and spacing."""
        if name in self.names:
            return self.names.index(name)
        return self._positions.get(fold_name(name))

    def require(self, name: str, asked_by: str) -> int:
        """The position of a column that the user named."""
        if (index := self.find(name)) is not None:
            return index
        close = difflib.get_close_matches(fold_name(name), self._positions, n=1)
        hint = (
            f"Did you mean '{self.names[self._positions[close[0]]]}'? " if close else ""
        )
        if asked_by == "where" and not hint:
            hint = "Text goes in 'single quotes'. "
        asker = "`keep` or a taxonomy's file" if asked_by == "keep" else f"`{asked_by}`"
        raise InputError(
            f"{self.grid.name} has no column '{name}', which {asker} names. "
            f"{hint}Its columns are: {self.listing}"
        )

    @property
    def listing(self) -> str:
        """The columns' names, for a message."""
        return ", ".join(name[:40] for name in self.names[:80] if name)

    @cached_property
    def _positions(self) -> dict[str, int]:
        positions: dict[str, int] = {}
        short_names = [
            _WRAPPERS.sub("", name) if "." in name else name for name in self.names
        ]
        for names in (self.names, short_names):
            for index, name in enumerate(names):
                positions.setdefault(fold_name(name), index)
        positions.pop("", None)
        return positions
