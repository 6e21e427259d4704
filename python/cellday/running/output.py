"""The output folder: results are built beside the last ones and swapped in whole."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from cellday.common.folders import DATABASE, LIST, REPORT, cache_folder
from cellday.common.ownership import (
    is_own_database,
    is_own_list,
    is_own_report,
    note_own_list,
)
from cellday.errors import InputError

OWN_COPY = "CELLDAY_OWN_COPY"
"""The variable in which `cellday.score` names its own copy of the database."""
PARQUET_PREFIX = "cellday-parquet-"
_PREFIX = ".cellday-build-"
_IS_OWN = {DATABASE: is_own_database, REPORT: is_own_report, LIST: is_own_list}
"""The files that a run may write, each with the test that knows one."""


@contextlib.contextmanager
def build_folder(out: Path) -> Iterator[Path]:
    """A folder inside `out`, so that a finished file moves by a rename."""
    is_new = not out.exists()
    try:
        out.mkdir(parents=True, exist_ok=True)
        _clear_killed_builds(out)
        folder = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=out))
    except OSError as error:
        raise InputError(
            f"Cannot write to {out}: {error.strerror}. Choose another --out."
        ) from None
    try:
        with FileLock(folder / "lock"):
            (folder / "started").touch()
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        if is_new:
            with contextlib.suppress(OSError):
                out.rmdir()


def _clear_killed_builds(out: Path) -> None:
    """A lock that nobody holds was left by a run that died."""
    for started in out.glob(f"{_PREFIX}*/started"):
        with contextlib.suppress(Timeout, FileNotFoundError):
            with FileLock(started.with_name("lock"), timeout=0):
                pass
            shutil.rmtree(started.parent, ignore_errors=True)


def refuse_others_files(out: Path, names: Iterable[str]) -> None:
    """Stop if one of these files is there, and cellday did not write it."""
    for name in names:
        if os.path.lexists(out / name) and not _IS_OWN[name](out / name):
            raise InputError(
                f"{out / name} is not a file that cellday wrote, or was changed since, "
                "so it stays as it is. Move it, or choose another --out."
            )


def swap_in(build: Path, out: Path) -> None:
    """Whoever has the old database open keeps it; new readers get the new one."""
    # Two runs into one folder take turns, so that its files are all of the same run.
    with FileLock(cache_folder() / "swap.lock"):
        built = [name for name in _IS_OWN if (build / name).exists()]
        refuse_others_files(out, built)
        if LIST in built:
            note_own_list(build / LIST, out)
        _replace(build, out, built)


def _replace(build: Path, out: Path, built: list[str]) -> None:
    old_parquet = list(out.glob(f"{PARQUET_PREFIX}*"))
    for folder in build.glob(f"{PARQUET_PREFIX}*"):
        folder.rename(out / folder.name)
    # DuckDB would replay the old file's log into the new file.
    old_log = out / f"{DATABASE}.wal"
    try:
        old_log.unlink(missing_ok=True)
        (build / DATABASE).replace(out / DATABASE)
    except PermissionError:
        # Windows does not let go of a file that another program has open.
        out = Path(tempfile.mkdtemp(prefix="newer-", dir=out))
        for name in built:
            (build / name).replace(out / name)
        raise InputError(
            f"Another program has {DATABASE} open, so the new results are in {out}."
        ) from None
    for name, is_own in _IS_OWN.items():
        if name not in (*built, LIST) and is_own(out / name):
            # It would describe another run. A list stays: this run may have scored it.
            (out / name).unlink()
        elif (build / name).exists():
            (build / name).replace(out / name)
    for folder in old_parquet:
        shutil.rmtree(folder, ignore_errors=True)
