"""Tables 1 to 3 of Giorgi et al. (2021), and every result table as Parquet."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pyarrow as pa

from cellday.display.queries import Record, records
from cellday.display.wording import decimal, digits_of, frame_in_words, unit_words
from cellday.export.files import Writers
from cellday.export.markup import Layout, latex, markdown
from cellday.export.queries import EXPORT_SQL
from cellday.export.spreadsheet import write_csv
from cellday.results import Results

_CORRELATIONS = ["system", "n", "pearson", "spearman", "rmse"]
_CONFUSION = ["system", "tp", "fp", "fn", "tn", "precision", "recall", "f1"]


def _correlations(caption: str, rows: list[Record]) -> Layout:
    cells = [
        [
            row["system"],
            *(
                decimal(row[name], digits_of(name, row[name]))
                for name in _CORRELATIONS[2:]
            ),
        ]
        for row in rows
    ]
    return Layout(caption, ["System", "r", "ρ", "RMSE"], cells)


def _confusion(caption: str, rows: list[Record]) -> Layout:
    """Two lines for each system, with percentages, as the paper has it."""
    cells = []
    for row in rows:
        tp, fp, fn, tn = (f"{row[name]:,}" for name in _CONFUSION[1:5])
        shares = (row[name] and 100 * row[name] for name in _CONFUSION[5:])
        cells.append([row["system"], "true", tp, fp, *(decimal(s, 2) for s in shares)])
        cells.append(["", "false", fn, tn, "", "", ""])
    heading = ["System", "", "Gold true", "Gold false", "Precision", "Recall", "F1"]
    return Layout(caption, heading, cells, text_columns=2)


_MEASURES = "Pearson’s r, Spearman’s ρ and the root mean squared error"
_TABLES = {
    "table1_daily": (
        "daily_scores",
        _CORRELATIONS,
        _correlations,
        "Active {cell}s per {day} against the gold list: " + _MEASURES,
    ),
    "table2_cell_days": (
        "cell_day_scores",
        _CORRELATIONS,
        _correlations,
        "Events per {cell}-{day} against the gold list: " + _MEASURES,
    ),
    "table3_confusion": (
        "cell_day_scores",
        _CONFUSION,
        _confusion,
        "The {cell}-{day}s with at least one event (true) or none (false), by system "
        "and gold list. Precision, recall and F1 are percentages",
    ),
}


def paper_tables(results: Results, kinds: Sequence[str]) -> Writers:
    """Systems come in the study's order. CSV keeps every digit."""
    (study,) = records(results, "study")
    frame = " ".join(f"{key}: {text}." for key, text in frame_in_words(study).items())
    systems = [system["name"] for system in json.loads(study["settings"])["systems"]]
    writers: dict[str, Callable[[Path], object]] = {}
    for stem, (source, columns, lay_out, caption) in _TABLES.items():
        table = results.connection.table(source).to_arrow_table().select(columns)
        table = table.take(list(map(table["system"].to_pylist().index, systems)))
        caption = f"{caption.format_map(unit_words(study))}. {frame}"
        layout = lay_out(caption, table.to_pylist())
        for kind in kinds:
            writers[f"{stem}.{kind}"] = partial(_write, table, layout, kind)
    return writers


def _write(table: pa.Table, layout: Layout, kind: str, path: Path) -> None:
    if kind == "csv":
        write_csv(table.to_reader(), path)
    else:
        path.write_text({"md": markdown, "tex": latex}[kind](layout), "utf-8")


def leaderboard_as_json(results: Results) -> str:
    """The leaderboard's rows, with chance and intervals if the run has them."""
    if "chance_scores" in results.table_names:
        rows = EXPORT_SQL.records(results, "leaderboard_with_luck")
    else:
        rows = records(results, "leaderboard")
        rows.sort(key=lambda row: (row["rank"], row["system"]))
    return json.dumps(rows, indent=2, default=str, allow_nan=False)


def parquet_tables(results: Results) -> Writers:
    def write(name: str, path: Path) -> None:
        results.connection.table(name).write_parquet(str(path), compression="zstd")

    return {f"{name}.parquet": partial(write, name) for name in results.table_names}
