"""Files appear whole or not at all, and never in place of one that the study needs."""

import contextlib
import hashlib
import json
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import duckdb

from cellday.display.queries import records
from cellday.errors import InputError
from cellday.results import Results

Writers = Mapping[str, Callable[[Path], object]]
"""For each file's name, what writes it to a given path."""


def write_files(results: Results, folder: Path, writers: Writers) -> list[Path]:
    """Write every file beside its place, and only then move them all in."""
    targets = [folder / name for name in writers]
    try:
        for target in targets:
            _check_target(results, target)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".cellday-", dir=folder) as scratch:
            # A sort that outgrows memory would otherwise spill into the current folder.
            results.connection.execute("set temp_directory = ?", [f"{scratch}/spill"])
            for name, write in writers.items():
                write(Path(scratch, name).absolute())
            for target in targets:
                Path(scratch, target.name).replace(target)
    except (OSError, duckdb.IOException) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(
            f"Cannot write to {folder}: {cause}. Choose another --out."
        ) from None
    return targets


def _check_target(results: Results, target: Path) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise InputError(f"{target} is not a plain file. Choose another --out.")
    if target.samefile(results.database):
        raise InputError(f"{target} is the result database. Choose another --out.")
    if _is_input(results, target):
        raise InputError(f"{target} is an input of the study. Choose another --out.")


def _is_input(results: Results, target: Path) -> bool:
    """By path, or by content, since the study's folder may have moved."""
    (study,) = records(results, results.settings_table)
    files = records(results, "input_files")
    for text in {*_texts(json.loads(study["settings"])), *(f["path"] for f in files)}:
        with contextlib.suppress(OSError, ValueError):
            if Path(text).is_absolute() and target.samefile(text):
                return True
    with target.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    return any(file["sha256"] == digest for file in files)


def _texts(settings: Any) -> Iterator[str]:
    """Every text in the settings, and so each file of areas, zones or places."""
    if isinstance(settings, str):
        yield settings
    elif isinstance(settings, dict | list):
        for item in settings.values() if isinstance(settings, dict) else settings:
            yield from _texts(item)
