"""`cellday.score` and `cellday.integrate`, for notebooks and scripts."""

import os
import shutil
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from cellday.common.folders import DATABASE
from cellday.common.settings import check_settings
from cellday.errors import InputError
from cellday.results import Results
from cellday.running.output import OWN_COPY
from cellday.running.saved_tables import ArrowTable, as_written, with_table_names
from cellday.study import Study, complete, is_study_file, load_study, save_study

Events: TypeAlias = ArrowTable | str | os.PathLike[str] | Mapping[str, Any]
"""A pandas, GeoPandas, polars or Arrow table, a file, or a data set's keys with one
of those under `path`."""


def score(
    study: str | os.PathLike[str] | None = None,
    *,
    gold: Events | None = None,
    systems: Mapping[str, Events] | Sequence[Events] | None = None,
    out: str | os.PathLike[str] | None = None,
    scores_only: bool = False,
    engine: str = "duckdb",
    spark_master: str | None = None,
    memory_limit: str | None = None,
    threads: int | None = None,
    **settings: Any,
) -> Results:
    """Score a study file, or `systems` against `gold`.

    `settings` are the study file's other keys, such as `area` and `matching`. Without
    `out`, the database and the report last as long as the returned object. Bad input
    raises `InputError`.
    """

    def settle(scratch: Path) -> Study:
        if study is None:
            return _from_values(gold, systems, settings, scratch)
        if gold is not None or systems is not None or settings:
            raise InputError("Give either a study file, or `gold` and `systems`.")
        return load_study(Path(study))

    options = {
        "engine": engine,
        "spark-master": spark_master,
        "memory-limit": memory_limit,
        "threads": threads,
    }
    return _results(["score", *["--scores-only"] * scores_only], settle, out, options)


def integrate(
    sources: Mapping[str, Events] | Sequence[Events] | str | os.PathLike[str],
    *,
    km: float | None = None,
    days: int | None = None,
    taxonomies: Mapping[str, ArrowTable] | Sequence[Events] | None = None,
    out: str | os.PathLike[str] | None = None,
    memory_limit: str | None = None,
    threads: int | None = None,
    **settings: Any,
) -> Results:
    """Make one list of `sources`, or of those that a study file names.

    `km` is 3 and `days` is 1 unless given. `taxonomies` are files, or tables under the
    name of the column that each applies to. The rest is as for `score`.
    """

    def settle(scratch: Path) -> Study:
        given = {"km": km, "days": days, "taxonomies": _files(taxonomies, scratch)}
        given = {key: value for key, value in given.items() if value is not None}
        if isinstance(sources, str | os.PathLike) and is_study_file(sources):
            if given or settings:
                raise InputError("Give either a study file, or sources and settings.")
            return load_study(Path(sources))
        given["sources"] = _data_sets(sources, "source", scratch)
        return _checked(settings | {"integrate": given}, "cellday.integrate", scratch)

    options = {"memory-limit": memory_limit, "threads": threads}
    return _results(["integrate"], settle, out, options)


def _files(taxonomies: Any, scratch: Path) -> Any:
    """Each as a file with the name of its column."""
    if not isinstance(taxonomies, Mapping):
        return taxonomies
    if any(isinstance(each, str | os.PathLike) for each in taxonomies.values()):
        raise InputError(
            "Give taxonomies' files as a list; each has its column's name."
        )
    return [as_written(table, name, scratch) for name, table in taxonomies.items()]


def _results(
    command: list[str],
    settle: Callable[[Path], Study],
    out: str | os.PathLike[str] | None,
    options: Mapping[str, object],
) -> Results:
    """Run a command on the study that `settle` makes with a scratch folder's help."""
    scratch = Path(tempfile.mkdtemp(prefix="cellday-"))
    try:
        checked = settle(scratch)
        folder = Path(out).resolve() if out is not None else scratch / "results"
        words = [
            f"--{key}={value}" for key, value in options.items() if value is not None
        ]
        save_study(checked, scratch / "study.yml")
        # A copy leaves the file free for other tools. The run makes it before it swaps
        # its results in, since another run into the same folder may follow at once.
        copy = scratch / DATABASE if out is not None else None
        words = [*command, str(scratch / "study.yml"), f"--out={folder}", *words]
        _run(words, scratch, copy)
        results = Results(folder, copy)
    except BaseException:
        shutil.rmtree(scratch, ignore_errors=True)
        raise
    weakref.finalize(results, shutil.rmtree, scratch, ignore_errors=True)
    return results


def _run(words: list[str], scratch: Path, copy: Path | None) -> None:
    """dbt keeps global state and changes folder, so it gets a process of its own."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", "cellday", *words],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8", OWN_COPY: str(copy or "")},
        check=False,
    )
    if done.returncode == 2:
        message = done.stderr.split("cellday: ", 1)[-1].strip()
        raise InputError(with_table_names(message, scratch))
    if done.returncode:
        raise RuntimeError(f"cellday failed:\n{done.stderr}")


def _from_values(
    gold: Any, systems: Any, settings: dict[str, Any], scratch: Path
) -> Study:
    if gold is None or systems is None:
        raise InputError("Give a study file, or both `gold` and `systems`.")
    given = {
        "gold": as_written(gold, "gold", scratch),
        "systems": _data_sets(systems, "system", scratch),
    }
    return _checked(settings | given, "cellday.score", scratch)


def _data_sets(lists: Any, default_name: str, scratch: Path) -> list[Any]:
    if isinstance(lists, Mapping):
        lists = [
            {**(given if isinstance(given, Mapping) else {"path": given}), "name": name}
            for name, given in lists.items()
        ]
    elif not isinstance(lists, list | tuple):
        lists = [lists]
    return [
        as_written(each, default_name + f"_{number}" * (len(lists) > 1), scratch)
        for number, each in enumerate(lists, 1)
    ]


def _checked(settings: dict[str, Any], origin: str, scratch: Path) -> Study:
    if isinstance(places := settings.get("places"), Mapping):
        saved = {key: as_written(value, key, scratch) for key, value in places.items()}
        settings = settings | {"places": saved}
    checked = check_settings(Study, settings, Path.cwd(), origin)
    return complete(checked, Path.cwd(), origin)
