"""`cellday review`."""

import argparse
import re
import shlex
from collections import Counter
from pathlib import Path

from cellday.commands.score import positive
from cellday.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "system",
        nargs="?",
        metavar="SYSTEM",
        help="needed if there are several; for an integration, one source or none",
    )
    add(
        "--sample",
        type=positive,
        default=50,
        metavar="N",
        help="how many matches to draw, and how many misses; default: 50",
    )
    add("--seed", type=int, default=0, help="for another sample; default: 0")
    add("--rule", metavar="NAME", help="default: the study's first")
    add(
        "--from",
        dest="results",
        type=Path,
        default="results",
        metavar="DIR",
        help="the folder of scores or of an integration; default: results",
    )
    add(
        "--out",
        type=Path,
        metavar="FILE",
        help="ends in .xlsx or .csv; default: a workbook in the results' folder",
    )
    add("--read", type=Path, metavar="FILE", help="sum up a filled sheet instead")


def run(arguments: argparse.Namespace) -> None:
    if arguments.read is None:
        _write(arguments)
        return
    from cellday.review.verdicts import describe, tally

    if arguments.out is not None:
        raise InputError("--read prints its answer and writes nothing. Drop --out.")
    print(describe(tally(arguments.read)))


def _write(arguments: argparse.Namespace) -> None:
    from cellday.results import Results
    from cellday.review.pairs import Choice, choose_pairs
    from cellday.review.sheets import write_sheet

    choice = Choice(arguments.system, arguments.rule, arguments.sample, arguments.seed)
    with Results(arguments.results) as results:
        pairs = choose_pairs(results, choice)
        if not len(pairs):
            raise InputError("There is neither a match nor a miss to review.")
        out = arguments.out or results.database.parent
        if out.is_dir():
            words = filter(None, ["review", choice.system, choice.rule])
            out /= re.sub(r"[^\w-]", "_", "_".join(words))[:80] + ".xlsx"
        write_sheet(results, pairs, out)
    counts = Counter(pairs["kind"].to_pylist())
    print(
        f"{out}: {counts['match']:,} matches and {counts['miss']:,} misses.\n"
        "Are a row's two records one event? Write yes, no or unsure under `verdict`, "
        f"save, and run:\n  cellday review --read {shlex.quote(str(out))}"
    )
