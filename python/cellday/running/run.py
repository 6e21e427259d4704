"""One run of a study, from its checked settings to results in the output folder."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

import duckdb

from cellday import database
from cellday.errors import InputError
from cellday.report import write_report
from cellday.results import Results
from cellday.running.invocation import run_models
from cellday.running.output import DATABASE, REPORT, build_folder, swap_in
from cellday.study import Study, save_study


@dataclass(frozen=True)
class RunOptions:
    scores_only: bool = False
    memory_limit: str | None = None
    threads: int | None = None
    verbose: bool = False


def run_study(study: Study, out: Path, options: RunOptions) -> None:
    """Build the results. This sets up its process for dbt, so give it its own."""
    out = out.resolve()
    with build_folder(out) as build:
        _prepare(study, build, options)
        selection = ["--exclude", "tag:diagnostics"] if options.scores_only else []
        run_models(build, selection, verbose=options.verbose)
        with duckdb.connect(build / DATABASE) as connection:
            # Only the file itself is moved, so nothing may be left in its log.
            connection.execute("checkpoint")
        if not options.scores_only:
            with Results(build / DATABASE) as results:
                write_report(results, build / REPORT)
        swap_in(build, out)


def _prepare(study: Study, build: Path, options: RunOptions) -> None:
    save_study(study, build / "study.yml")
    # What a killed run leaves behind is then all in the build folder.
    tempfile.tempdir = str(build)
    chosen = {
        "CELLDAY_STUDY": build / "study.yml",
        "CELLDAY_MEMORY_LIMIT": options.memory_limit,
        "CELLDAY_THREADS": options.threads,
    }
    os.environ.update({key: str(value) for key, value in chosen.items() if value})
    try:
        database.connect().close()
    except duckdb.Error as error:
        raise InputError(f"--memory-limit: {error}. Write it like 4GB.") from None
