"""A sheet of pairs as a workbook or as CSV. Users' text stays text in both."""

import codecs
from datetime import date
from pathlib import Path

import pyarrow as pa
import xlsxwriter

from cellday.errors import InputError
from cellday.export.files import write_files
from cellday.export.spreadsheet import write_csv
from cellday.results import Results
from cellday.review.pairs import side_by_side
from cellday.review.verdicts import is_blank_sheet

FORMATS = ("csv", "xlsx")
EXCEL_ROWS = 2**20 - 1
_WIDTHS = {"text": 60, "url": 30, "place": 26, "actor": 24, "target": 24}
_ROW_HEIGHT = 90
"""Six lines. Left to itself, one long list of sources would fill the screen."""


def write_sheet(results: Results, pairs: pa.Table, path: Path) -> None:
    kind = path.suffix.lower().removeprefix(".")
    if kind not in FORMATS:
        raise InputError(f"--out {path}: end the name in .{' or .'.join(FORMATS)}.")
    if kind == "xlsx" and len(pairs) > EXCEL_ROWS:
        raise InputError(f"A workbook cannot hold {len(pairs):,} pairs. Write .csv.")
    if path.is_file() and not is_blank_sheet(path):
        raise InputError(
            f"{path} holds verdicts or other work, so it stays as it is. Move it, or "
            "choose another --out."
        )
    write = _write_workbook if kind == "xlsx" else _write_csv
    writers = {path.name: lambda scratch: write(side_by_side(results, pairs), scratch)}
    write_files(results, path.parent, writers)


def _write_csv(rows: pa.RecordBatchReader, path: Path) -> None:
    with path.open("wb") as file:
        # Without the mark, Excel garbles accents and other scripts.
        file.write(codecs.BOM_UTF8)
        write_csv(rows, file)


def _write_workbook(rows: pa.RecordBatchReader, path: Path) -> None:
    names = rows.schema.names
    options = {"constant_memory": True, "tmpdir": path.parent}
    with xlsxwriter.Workbook(path, options) as book:
        sheet = book.add_worksheet("pairs")
        style = {"text_wrap": True, "valign": "top"}
        plain, bold = book.add_format(style), book.add_format(style | {"bold": True})
        for column, name in enumerate(names):
            width = _WIDTHS.get(name.rpartition("_")[2], 15)
            sheet.set_column(column, column, width, plain)
            sheet.write_string(0, column, name, bold)
        number = 0
        for batch in rows:
            for row in batch.to_pylist():
                number += 1
                sheet.set_row(number, _ROW_HEIGHT)
                for column, value in enumerate(row.values()):
                    # `write` would take text for a formula or a link.
                    if isinstance(value, str | date):
                        sheet.write_string(number, column, str(value), plain)
                    elif value is not None:
                        sheet.write_number(number, column, value, plain)
        verdict = names.index("verdict")
        choices = {"validate": "list", "source": ["yes", "no", "unsure"]}
        sheet.data_validation(1, verdict, max(number, 1), verdict, choices)
        sheet.freeze_panes(1, verdict + 1)
