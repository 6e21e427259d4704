"""`cellday integrate`."""

import argparse
from pathlib import Path

from cellday.commands.score import add_build_arguments
from cellday.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="+",
        metavar="FILE",
        help="one event file for each source, or a study file",
    )
    add("--km", help="how far apart two records of an event may lie; default: 3")
    add("--days", help="how far apart their dates may be; default: 1")
    add(
        "--taxonomy",
        action="append",
        dest="taxonomies",
        metavar="FILE",
        help="categories for the column that has this file's name; may be repeated",
    )
    add_build_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    from cellday.common.settings import check_settings
    from cellday.results import Results
    from cellday.running.run import RunOptions, run_study
    from cellday.study import Study, complete, is_study_file, load_study
    from cellday.study.schema import Integration

    first, *others = arguments.files
    study, given = None, {"sources": arguments.files}
    if not others and is_study_file(first):
        study = load_study(Path(first))
        if study.integrate is None:
            raise InputError(f"{first} has no key `integrate`. Use cellday score.")
        given = study.integrate.model_dump(exclude_unset=True)
    for key in ("km", "days", "taxonomies"):
        if (value := getattr(arguments, key)) is not None:
            given[key] = value
    options = check_settings(Integration, given, Path.cwd(), "integrate")
    study = study or Study(integrate=options)
    study = study.model_copy(update={"integrate": options})
    limits = RunOptions(
        memory_limit=arguments.memory_limit,
        threads=arguments.threads,
        verbose=arguments.verbose,
    )
    run_study(complete(study, Path.cwd(), "integrate"), arguments.out, limits)
    with Results(arguments.out) as results:
        print(results)
