"""`cellday check`."""

import argparse
import sys
from functools import partial
from pathlib import Path

from cellday.errors import InputError

_READ_KEYS = {
    "format": "a publisher's format, if it is not recognised",
    "sheet": "the sheet of a workbook",
    "table": "the table of a DuckDB database",
    "encoding": "such as cp1251, for text that is not UTF-8",
    "delimiter": "the character between cells, if it is not recognised",
    "date_format": "such as %%d/%%m/%%Y",
    "where": "check only the rows that meet this condition",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    for key, purpose in _READ_KEYS.items():
        parser.add_argument("--" + key.replace("_", "-"), help=purpose)
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="FIELD=COLUMN",
        help="the file's column for a field, as under `columns`, or a date's three as "
        "date=YEAR,MONTH,DAY; may be repeated",
    )
    parser.add_argument(
        "--overrides",
        type=Path,
        metavar="FILE",
        help="a table of names and their points, as under `places`",
    )
    parser.add_argument("--all", action="store_true", help="list more than 50 problems")


def run(arguments: argparse.Namespace) -> int:
    """2 if a file cannot be scored at all. Problems in single rows leave it at 0."""
    from cellday.checking.check import check_file
    from cellday.checking.findings import render_check
    from cellday.checking.whereabouts import in_gazetteer
    from cellday.common.settings import check_settings
    from cellday.reading import ReadOptions

    given = {key: getattr(arguments, key) for key in _READ_KEYS}
    pairs = (pair.partition("=") for pair in arguments.column)
    given["columns"] = {
        field: column.split(",")
        if "date" in field and column.count(",") == 2
        else column or None
        for field, _, column in pairs
    }
    options = check_settings(ReadOptions, given, Path.cwd(), "check")
    locate = partial(in_gazetteer, overrides=arguments.overrides)
    status = 0
    for path in arguments.files:
        try:
            if path.suffix.lower() in (".yml", ".yaml"):
                raise InputError(
                    f"{path} looks like a study. `check` takes event files."
                )
            check = check_file(path, options, locate)
            print(render_check(check, None if arguments.all else 50), end="\n\n")
        except InputError as error:
            print(f"cellday: {error}", end="\n\n", file=sys.stderr)
            status = 2
    return status
