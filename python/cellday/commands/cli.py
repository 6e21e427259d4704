"""The `cellday` command. Exit status: 0 done, 2 bad input, 1 anything else."""

import argparse
import errno
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module, metadata

from cellday.errors import InputError

COMMANDS = {
    "score": ("commands.score", "score systems against a gold list"),
    "demo": ("commands.demo", "score a bundled study of generated events"),
    "check": ("commands.check", "say how files are read, and list their problems"),
    "export": ("commands.export", "write events, tables or figures from results"),
    "integrate": ("commands.integrate", "make one event list out of several"),
    "review": ("commands.review", "check a sample of matches and misses by eye"),
    "places": ("commands.places", "get more place names for the gazetteer"),
    "code": ("coding.command", "turn news or tweets into an event list"),
}


def build_parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cellday",
        description="Score machine-coded event lists against a curated one.",
    )
    parser.add_argument(
        "--version", action="version", version=metadata.version("cellday")
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module_name, purpose) in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=purpose)
        if name == chosen:
            module = import_module(f"cellday.{module_name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(words: Sequence[str]) -> int:
    arguments = build_parser(words[0] if words else None).parse_args(words)
    try:
        status = arguments.run(arguments) or 0
        sys.stdout.flush()
        return status
    except BrokenPipeError:
        # The reader, such as `head`, has enough. Python would flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except InputError as error:
        print(f"cellday: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("cellday: stopped; earlier results are as they were.", file=sys.stderr)
        return 1
    except Exception as error:
        # Python, Arrow, DuckDB and dbt each have their own error, but with one text.
        if os.strerror(errno.ENOSPC) not in str(error):
            raise
        print(
            "cellday: the disk is full; earlier results are as they were. Free some "
            "space, or choose another --out or CELLDAY_CACHE.",
            file=sys.stderr,
        )
        return 2


def run() -> None:
    # dbt makes millions of lasting objects. Sweeping them as it starts, and again at
    # exit, is wasted time.
    gc.set_threshold(500_000, 50, 100)
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    # The matrices here are small; BLAS would only keep a thread spinning on each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    status = main(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
