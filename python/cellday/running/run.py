"""One run of a study, from its checked settings to results in the output folder."""

import os
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, chdir, nullcontext
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pyarrow as pa

from cellday.common import database, memory
from cellday.common.folders import DATABASE, LIST, REPORT, cache_folder
from cellday.errors import InputError
from cellday.places import gazetteer_path
from cellday.results import Results
from cellday.running.output import (
    OWN_COPY,
    build_folder,
    refuse_others_files,
    swap_in,
)
from cellday.study import Study, save_study, sources

_TARGETS = {"duckdb": "dev", "spark": "spark"}


@dataclass(frozen=True)
class RunOptions:
    scores_only: bool = False
    engine: str = "duckdb"
    spark_master: str | None = None
    memory_limit: str | None = None
    threads: int | None = None
    verbose: bool = False


def run_study(study: Study, out: Path, options: RunOptions) -> None:
    """Build the results. This sets up its process for dbt, so give it its own."""
    out = out.resolve()
    refuse_others_files(out, [DATABASE] if options.scores_only else [DATABASE, REPORT])
    if study.integrate:
        if any(file.path.resolve() == out / LIST for file in sources(study)):
            raise InputError(f"{out / LIST} is a source. Choose another --out.")
        refuse_others_files(out, [LIST])
    with build_folder(out) as build:
        _prepare(study, build, options)
        selection = _selection(study, options)
        is_sparing = options.memory_limit or options.threads == 1
        if is_sparing and options.engine == "duckdb":
            selection += ["--threads", "1"]
        with chdir(build), duckdb.connect(build / DATABASE) as connection:
            with _engine(build, options), ThreadPoolExecutor(1) as pool:
                # dbt takes seconds of one core to start. Its connection is to the same
                # database, asks for both again, and reports any error.
                pool.submit(database.load_spatial, connection)
                pool.submit(gazetteer_path, study.places)
                from cellday.running.invocation import run_models

                run_models(build, selection, _TARGETS[options.engine], options.verbose)
            # Only the file itself is moved, so nothing may be left in its log.
            connection.execute("checkpoint")
        if study.integrate:
            from cellday.integration.listing import write_list

            with Results(build / DATABASE) as results:
                write_list(results, build / LIST)
        if not options.scores_only:
            from cellday import report

            with Results(build / DATABASE) as results:
                if study.integrate:
                    report.write_integration_report(results, build / REPORT)
                else:
                    report.write_report(results, build / REPORT)
        if copy := os.environ.get(OWN_COPY):
            shutil.copyfile(build / DATABASE, copy)
        swap_in(build, out)


def _selection(study: Study, options: RunOptions) -> list[str]:
    """dbt's words for the models to build; see selectors.yml."""
    if study.integrate:
        if options.engine != "duckdb":
            raise InputError("An integration runs on DuckDB only. Leave out --engine.")
        return ["--selector", "integration"]
    if options.scores_only:
        return ["--exclude", "tag:diagnostics", "tag:integration"]
    return ["--selector", "scoring"]


def _engine(build: Path, options: RunOptions) -> AbstractContextManager[None]:
    if options.engine == "duckdb":
        if options.spark_master:
            raise InputError("--spark-master needs --engine spark.")
        return nullcontext()
    try:
        from cellday.running.spark import spark_engine
    except ModuleNotFoundError:
        raise InputError(
            "--engine spark needs an extra. In a clone of cellday, run: "
            "pip install '.[spark]'"
        ) from None
    master = options.spark_master or f"local[{options.threads or '*'}]"
    return spark_engine(build, master, options.verbose)


def _prepare(study: Study, build: Path, options: RunOptions) -> None:
    save_study(study, build / "study.yml")
    # What a killed run leaves behind is then all in the build folder.
    tempfile.tempdir = str(build)
    # A relative path would lose its meaning in the build folder.
    os.environ["CELLDAY_CACHE"] = str(cache_folder())
    os.environ["CELLDAY_STUDY"] = str(build / "study.yml")
    if options.threads:
        os.environ["CELLDAY_THREADS"] = str(options.threads)
    if options.memory_limit:
        memory.limit_to(options.memory_limit)
    pa.set_cpu_count(database.thread_count())
