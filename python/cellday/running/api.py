"""`cellday.score` for notebooks and scripts."""

import os
import shutil
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from cellday.common.settings import check_settings
from cellday.errors import InputError
from cellday.results import Results
from cellday.running.output import DATABASE, OWN_COPY
from cellday.running.saved_tables import ArrowTable, as_written, with_table_names
from cellday.study import Study, complete, load_study, save_study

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
    scratch = Path(tempfile.mkdtemp(prefix="cellday-"))
    try:
        if study is None:
            checked = _from_values(gold, systems, settings, scratch)
        elif gold is not None or systems is not None or settings:
            raise InputError("Give either a study file, or `gold` and `systems`.")
        else:
            checked = load_study(Path(study))
        folder = Path(out).resolve() if out is not None else scratch / "results"
        options = {
            "out": folder,
            "engine": engine,
            "spark-master": spark_master,
            "memory-limit": memory_limit,
            "threads": threads,
        }
        words = [
            f"--{key}={value}" for key, value in options.items() if value is not None
        ]
        save_study(checked, scratch / "study.yml")
        # A copy leaves the file free for other tools. The run makes it before it swaps
        # its results in, since another run into the same folder may follow at once.
        copy = scratch / DATABASE if out is not None else None
        words += ["--scores-only"] * scores_only
        _run([str(scratch / "study.yml"), *words], scratch, copy)
        results = Results(folder, copy)
    except BaseException:
        shutil.rmtree(scratch, ignore_errors=True)
        raise
    weakref.finalize(results, shutil.rmtree, scratch, ignore_errors=True)
    return results


def _run(words: list[str], scratch: Path, copy: Path | None) -> None:
    """dbt keeps global state and changes folder, so it gets a process of its own."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", "cellday", "score", *words],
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
    if isinstance(systems, Mapping):
        systems = [
            {**(given if isinstance(given, Mapping) else {"path": given}), "name": name}
            for name, given in systems.items()
        ]
    elif not isinstance(systems, list | tuple):
        systems = [systems]
    given = {
        "gold": as_written(gold, "gold", scratch),
        "systems": [as_written(system, "system", scratch) for system in systems],
    }
    origin = "cellday.score"
    checked = check_settings(Study, settings | given, Path.cwd(), origin)
    return complete(checked, Path.cwd(), origin)
