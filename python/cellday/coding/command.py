"""`cellday code`. Importing this loads none of the stages."""

import argparse
from pathlib import Path

from cellday.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    recipes = sorted(
        path.stem for path in Path(__file__).with_name("recipes").glob("*.yml")
    )
    parser.add_argument(
        "documents",
        nargs="+",
        metavar="DOCUMENTS",
        help="tables, JSON Lines, New York Times archive JSON or tweets' JSON",
    )
    parser.add_argument(
        "--recipe",
        default="default",
        metavar="NAME_OR_FILE",
        help=f"a YAML file, or one of: {', '.join(recipes)}",
    )
    parser.add_argument(
        "--out", default="events.csv", metavar="FILE", help="default: events.csv"
    )
    parser.add_argument(
        "--rejected",
        metavar="FILE",
        help="write the documents that gave no event to this CSV file, with the reason",
    )
    parser.add_argument(
        "--keep-unplaced",
        action="store_true",
        help="also write protest reports that lack a place or a date",
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="FIELD=COLUMN",
        help="name a column that is not recognised, as in body=story; may be repeated",
    )
    parser.add_argument(
        "--date-format",
        metavar="PATTERN",
        help="how dates are written, as in %%d/%%m/%%Y",
    )
    parser.add_argument("--sheet", help="which sheet of a workbook holds the documents")


def run(arguments: argparse.Namespace) -> None:
    from cellday.coding.coder import FATES
    from cellday.coding.pipeline import code

    columns = {}
    for pair in arguments.column:
        field, _, column = pair.partition("=")
        if not column.strip():
            raise InputError(f"--column {pair}: write FIELD=COLUMN, as in body=story.")
        columns[field.strip().lower()] = column.strip()
    counts = code(
        arguments.documents,
        arguments.recipe,
        arguments.out,
        rejected=arguments.rejected,
        keep_unplaced=arguments.keep_unplaced,
        columns=columns,
        date_format=arguments.date_format,
        sheet=arguments.sheet,
    )
    print(f"Documents read: {sum(counts.documents.values()):,}")
    for fate, count in counts.documents.items():
        if count or fate == "coded":
            print(f"{count:>12,}  {FATES[fate]}")
    if thinned_out := counts.events_found - counts.events_written:
        print(f"Events thinned out: {thinned_out:,}")
    print(f"Events written to {arguments.out}: {counts.events_written:,}")
    if arguments.keep_unplaced:
        print(f"Further rows that lack a place or a date: {counts.unplaced_written:,}")
