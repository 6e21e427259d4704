"""`cellday export`."""

import argparse
import os
import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from cellday.errors import InputError

if TYPE_CHECKING:
    from cellday.export.files import Writers
    from cellday.results import Results

_KINDS = {
    "events": ("one data set's events", ("csv", "parquet", "geoparquet", "geojson")),
    "cell_scores": ("each cell's hits and misses, with its outline", ("geoparquet",)),
    "matches": ("matched records side by side", ("csv", "xlsx")),
    "tables": ("the paper's three tables", ("csv", "md", "tex")),
    "figures": ("the paper's two figures", ("svg", "png")),
    "parquet": ("every result table as Parquet", ()),
}
_SINGLE_FILES = ("events", "cell_scores", "matches")
_OTHER_NAMES = {"markdown": "md", "latex": "tex", "json": "geojson"}


def _format_name(text: str) -> str:
    name = text.lower().removeprefix(".")
    return _OTHER_NAMES.get(name, name)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, dest="kind")
    for kind, (purpose, formats) in _KINDS.items():
        command = kinds.add_parser(kind, help=purpose, description=f"Write {purpose}.")
        add, is_file = command.add_argument, kind in _SINGLE_FILES
        add(
            "--from",
            dest="results",
            type=Path,
            default="results",
            metavar="DIR",
            help="the folder that `cellday score` wrote; default: results",
        )
        add(
            "--out",
            type=Path,
            metavar="FILE" if is_file else "DIR",
            help="default: under export/ in the results' folder",
        )
        if formats:
            default = f"as --out ends, or else {formats[0]}" if is_file else "all"
            add(
                "--format",
                type=_format_name,
                choices=formats,
                help=f"default: {default}",
            )
        if kind == "events":
            add("dataset", metavar="NAME", help="gold, or a system's name")
            add(
                "--all-rows", action="store_true", help="also rows that were not scored"
            )
        if kind == "matches":
            add("system", nargs="?", metavar="SYSTEM", help="default: all")
            add("--rule", metavar="NAME", help="default: all")
        if kind == "figures":
            add(
                "--system",
                action="append",
                default=[],
                metavar="NAME",
                help="draw this system; may be repeated; default: the best",
            )
            add("--whole-area", action="store_true", help="map far-off parts too")


def run(arguments: argparse.Namespace) -> None:
    from cellday.results import Results

    with Results(arguments.results) as results:
        if results.is_integration and arguments.kind not in ("matches", "parquet"):
            raise InputError(
                f"{results.database} holds an integration, from which only `matches` "
                "and `parquet` can be exported. Its events are in integrated.csv."
            )
        exports = {
            "events": _export_events,
            "cell_scores": _export_cell_scores,
            "matches": _export_matches,
        }
        export = exports.get(arguments.kind, _export_folder)
        export(results, arguments, results.database.parent / "export")


def _check_names(results: "Results", names: list[str], known: list[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(
                f"{results.database} has no {name!r} to export. Choose from: "
                f"{', '.join(map(repr, known))}."
            )


def _file_and_format(
    arguments: argparse.Namespace, default_folder: Path, name: str
) -> tuple[Path, str]:
    """Insisting on the ending keeps a study or a report from being written over."""
    formats = (arguments.format,) if arguments.format else _KINDS[arguments.kind][1]
    # GIS tools expect GeoParquet under the plain ending.
    by_ending = {"parquet": "geoparquet"} if "geoparquet" in formats else {}
    by_ending |= {each: each for each in formats}
    out = arguments.out or default_folder
    if arguments.out is None or out.is_dir():
        stem = re.sub(r"[^\w.-]|^\.", "_", name)[:60]
        out /= f"{stem}.{formats[0].replace('geoparquet', 'parquet')}"
    if _format_name(out.suffix) not in by_ending:
        endings = " or .".join(dict.fromkeys([*formats, *by_ending]))
        raise InputError(f"--out {out}: end the name in .{endings}.")
    return out, by_ending[_format_name(out.suffix)]


def _export_events(
    results: "Results", arguments: argparse.Namespace, default_folder: Path
) -> None:
    from cellday.export.events import Events
    from cellday.export.files import write_files

    name = arguments.dataset
    _check_names(results, [name], list(results.row_counts["dataset"].unique()))
    out, kind = _file_and_format(arguments, default_folder, name)
    events = Events(results, name, arguments.all_rows)
    write_files(results, out.parent, {out.name: partial(events.write, kind=kind)})
    print(f"{out}: {events.account()}")


def _export_cell_scores(
    results: "Results", arguments: argparse.Namespace, default_folder: Path
) -> None:
    from cellday.export.files import write_files
    from cellday.export.parquet import write_cell_scores

    out, _ = _file_and_format(arguments, default_folder, "cell_scores")
    write_files(results, out.parent, {out.name: partial(write_cell_scores, results)})
    print(out)


def _export_matches(
    results: "Results", arguments: argparse.Namespace, default_folder: Path
) -> None:
    from cellday.review.pairs import Choice, choose_pairs
    from cellday.review.sheets import write_sheet

    out, _ = _file_and_format(arguments, default_folder, "matches")
    pairs = choose_pairs(results, Choice(arguments.system, arguments.rule))
    write_sheet(results, pairs, out)
    print(f"{out}: {len(pairs):,} pairs written.")


def _export_folder(
    results: "Results", arguments: argparse.Namespace, default_folder: Path
) -> None:
    from cellday.export.files import write_files
    from cellday.export.tables import paper_tables, parquet_tables

    out, formats = arguments.out or default_folder, _KINDS[arguments.kind][1]
    if _format_name(out.suffix) in formats and not out.is_dir():
        raise InputError(
            f"--out {out}: there are several {arguments.kind}, so name a folder. "
            f"For this format alone, add --format {_format_name(out.suffix)}."
        )
    if arguments.kind == "parquet":
        out, writers = arguments.out or out / "parquet", parquet_tables(results)
    else:
        formats = (arguments.format,) if arguments.format else formats
        if arguments.kind == "tables":
            writers = paper_tables(results, formats)
        else:
            writers = _figures(results, arguments, formats)
    print(*write_files(results, out, writers), sep="\n")


def _figures(
    results: "Results", arguments: argparse.Namespace, formats: tuple[str, ...]
) -> "Writers":
    from cellday.common.folders import cache_folder

    systems = list(dict.fromkeys(arguments.system))
    _check_names(results, systems, list(results.leaderboard["system"]))
    # matplotlib saves its list of fonts as it is imported.
    os.environ.setdefault("MPLCONFIGDIR", str(cache_folder() / "matplotlib"))
    from cellday.export.figures import paper_figures

    return paper_figures(results, formats, systems, arguments.whole_area)
