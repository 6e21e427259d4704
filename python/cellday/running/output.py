"""The output folder: results are built beside the last ones and swapped in whole."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from cellday.common.folders import DATABASE, REPORT
from cellday.errors import InputError

PARQUET_PREFIX = "cellday-parquet-"
_PREFIX = ".cellday-build-"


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


def swap_in(build: Path, out: Path) -> None:
    """Whoever has the old database open keeps it; new readers get the new one."""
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
        for name in (DATABASE, REPORT):
            if (build / name).exists():
                (build / name).replace(out / name)
        raise InputError(
            f"Another program has {DATABASE} open, so the new results are in {out}."
        ) from None
    if (build / REPORT).exists():
        (build / REPORT).replace(out / REPORT)
    else:
        (out / REPORT).unlink(missing_ok=True)
    for folder in old_parquet:
        shutil.rmtree(folder, ignore_errors=True)
