"""When a study only adds systems to the last run's, that run's rows are kept.

A run leaves a note in the cache with a fingerprint of everything that its results came
from. Files are known by size, times and inode, which any change to them moves.
"""

import contextlib
import hashlib
import json
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cellday
from cellday.common.folders import cache_folder, project_folder
from cellday.running.output import DATABASE
from cellday.study import Study

_PATH_KEYS = (
    "answers",
    "file",
    "format",
    "gazetteer",
    "model",
    "overrides",
    "path",
    "zones",
)


class Reuse:
    """Made before the run reads anything, so a file that changes meanwhile shows."""

    def __init__(self, study: Study, out: Path, scores_only: bool) -> None:
        self._database = out / DATABASE
        self._note = cache_folder() / "runs" / f"{_digest(str(out))}.json"
        settings = study.model_dump(mode="json", exclude_unset=True)
        systems = settings.pop("systems")
        folders = [Path(cellday.__file__).parent]
        folders += [project_folder() / name for name in ("macros", "models", "seeds")]
        code = [list(_stamps(folder)) for folder in folders]
        versions = sorted(
            info.name for entry in sys.path for info in Path(entry).glob("*.dist-info")
        )
        # The first stands for the gold list and for all that the systems share.
        self._fingerprints = [
            _digest([part, list(_named_files(part))])
            for part in ([settings, scores_only, code, versions], *systems)
        ]

    def copy_kept(self, build: Path) -> int:
        """Start from the last results if they fit; say how many data sets they hold."""
        try:
            note = json.loads(self._note.read_text("utf-8"))
            kept = note["fingerprints"]
            if (
                kept != self._fingerprints[: len(kept)]
                or note["results"] != self._stamp()
            ):
                return 0
            shutil.copyfile(self._database, build / DATABASE)
            if note["results"] == self._stamp():
                return len(kept)
        except (OSError, ValueError, KeyError):
            pass
        (build / DATABASE).unlink(missing_ok=True)
        return 0

    def remember(self) -> None:
        self._note.parent.mkdir(exist_ok=True)
        for old in self._note.parent.glob("*.json"):
            with contextlib.suppress(OSError, ValueError, KeyError):
                if not Path(json.loads(old.read_text("utf-8"))["database"]).exists():
                    old.unlink()
        note = {
            "database": str(self._database),
            "fingerprints": self._fingerprints,
            "results": self._stamp(),
        }
        self._note.write_text(json.dumps(note), "utf-8")

    def _stamp(self) -> str:
        """Of the database and its log, in case someone has written to it."""
        return _digest(
            list(map(_stamp, sorted(self._database.parent.glob(DATABASE + "*"))))
        )


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def _stamp(path: Path) -> tuple[object, ...]:
    facts = path.stat()
    return str(path), facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns, facts.st_ino


def _stamps(path: Path) -> Iterator[tuple[object, ...]]:
    """A file's, a shapefile's parts', or those of all files in a folder."""
    files = [path]
    if path.is_dir():
        files = sorted(path.rglob("*"))
    elif path.suffix.lower() == ".shp":
        files = sorted(file for file in path.parent.iterdir() if file.stem == path.stem)
    return (_stamp(file) for file in files if file.is_file() and file.suffix != ".pyc")


def _named_files(settings: Any, key: str = "") -> Iterator[tuple[object, ...]]:
    """The files that settings name, wherever they do."""
    if isinstance(settings, dict):
        for key, value in settings.items():
            yield from _named_files(value, key)
    elif isinstance(settings, list):
        for value in settings:
            yield from _named_files(value, key)
    elif (
        key in _PATH_KEYS and isinstance(settings, str) and Path(settings).is_absolute()
    ):
        yield from _stamps(Path(settings))
