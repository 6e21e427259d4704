"""From a file's event types to the shared ones of `seeds/event_types.csv`."""

import csv
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path

from cellday.common.folders import project_folder
from cellday.reading.spelling import tidy

_WORDS = "words"


def fold_type(text: str) -> str:
    """A type without differences of case and spacing."""
    spaced = " ".join(tidy(text).casefold().replace("_", " ").rstrip(".;,").split())
    return spaced.replace(" /", "/").replace("/ ", "/")


class TypeMap:
    """The user's `types` first, then the format's own, then the seed."""

    def __init__(
        self, scheme: str | None, declared: Mapping[str, str], given: Mapping[str, str]
    ) -> None:
        path = _seed_path()
        seed = _read_seed(path, path.stat().st_mtime_ns)
        self._words = seed.get(_WORDS, {})
        self._scheme = seed.get(scheme or _WORDS, {})
        self._declared, self._given = (
            {fold_type(key): self.named(value) for key, value in types.items()}
            for types in (declared, given)
        )

    def named(self, text: str) -> str:
        """The type that a user means by a word, such as `Protests`."""
        return self._words.get(fold_type(text), fold_type(text))

    def shared(self, text: str) -> str | None:
        """The type of a row, whose cell is '' when blank."""
        value = fold_type(text)
        if value in self._given:
            return self._given[value]
        listed = self._declared.get(value) or self._scheme.get(value)
        matching = (
            shared
            for pattern, shared in self._scheme.items()
            if ("*" in pattern or "?" in pattern) and fnmatchcase(value, pattern)
        )
        shared = listed or next(matching, value)
        return self._given.get(shared, shared) or None


@lru_cache(maxsize=1)
def _seed_path() -> Path:
    return project_folder() / "seeds" / "event_types.csv"


@lru_cache(maxsize=1)
def _read_seed(path: Path, changed_at: int) -> dict[str, dict[str, str]]:
    schemes: dict[str, dict[str, str]] = {}
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            values = schemes.setdefault(row["scheme"], {})
            values[fold_type(row["source_type"])] = fold_type(row["type"])
    return schemes
