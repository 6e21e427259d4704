"""`cellday score`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from cellday.errors import InputError

if TYPE_CHECKING:
    from cellday.study import Study


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a study file or, with --gold, one event file for each system",
    )
    parser.add_argument("--gold", metavar="FILE", help="the curated event list")
    parser.add_argument(
        "--period",
        nargs=2,
        metavar=("START", "END"),
        help="in place of the study's or the gold list's",
    )
    add_run_arguments(parser)


def add_run_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, default="results", metavar="DIR", help="default: results")
    add("--scores-only", action="store_true", help="skip diagnostics and the report")
    add(
        "--engine",
        choices=["duckdb", "spark"],
        default="duckdb",
        help="default: duckdb",
    )
    add("--spark-master", metavar="URL", help="the Spark cluster; default: local[*]")
    add("--memory-limit", metavar="SIZE", help="such as 4GB; more spills to disk")
    add("--threads", type=_positive, metavar="N", help="default: one for each core")
    add("--verbose", action="store_true", help="show dbt's log")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"give a whole number from 1, not '{text}'")
    return int(text)


def run(arguments: argparse.Namespace) -> None:
    from cellday.common.settings import check_settings
    from cellday.study import Study, complete, load_study
    from cellday.study.schema import Period

    first, *others = arguments.files
    if arguments.gold is not None:
        given = Study(gold=arguments.gold, systems=arguments.files)
        study = complete(given, Path.cwd(), "score")
    elif others or Path(first).suffix.lower() not in (".yml", ".yaml"):
        raise InputError(
            "Give one study file (.yml), or name the gold list: "
            "cellday score --gold GOLD_FILE SYSTEM_FILE..."
        )
    else:
        study = load_study(Path(first))
    if arguments.period:
        ends = dict(zip(("start", "end"), arguments.period, strict=True))
        period = check_settings(Period, ends, Path.cwd(), "--period")
        study = study.model_copy(update={"period": period})
    score(study, arguments)


def score(study: "Study", arguments: argparse.Namespace) -> None:
    from cellday.results import Results
    from cellday.results.summary import summarise
    from cellday.running.run import RunOptions, run_study

    options = RunOptions(
        scores_only=arguments.scores_only,
        engine=arguments.engine,
        spark_master=arguments.spark_master,
        memory_limit=arguments.memory_limit,
        threads=arguments.threads,
        verbose=arguments.verbose,
    )
    run_study(study, arguments.out, options)
    with Results(arguments.out) as results:
        print(summarise(results))
