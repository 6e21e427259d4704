"""Any supported file as a stream of its own columns, all text."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa

from cellday.reading.containers.grid import as_text
from cellday.reading.fields import several_sheets
from cellday.reading.layout import open_tables
from cellday.reading.options import ReadOptions
from cellday.reading.table import Table
from cellday.reading.values import without_marks


def read_records(
    path: Path, sheet: str | None = None, headers: Sequence[str] = ()
) -> Iterator[pa.RecordBatch]:
    """The file's columns as trimmed text, null when blank, and then `source_row`.

    A nested value is JSON text, and a broken line of JSON is a row of nulls. The
    columns stay the same throughout a file, but the files in an archive may differ.
    """
    for tables in open_tables(path, ReadOptions(sheet=sheet), headers=headers):
        table = _main_table(tables)
        names = _unique(table.names)
        for rows in table.rows(range(len(names))):
            texts = [
                without_marks(as_text(each), ("",)) for each in rows.columns.values()
            ]
            arrays = [*texts, pa.array(rows.numbers)]
            yield pa.RecordBatch.from_arrays(arrays, [*names, "source_row"])


def _main_table(tables: list[Table]) -> Table:
    """The only sheet with rows, not counting sheets of notes in a single column."""
    filled = [table for table in tables if not table.is_empty] or tables[:1]
    wide = [table for table in filled if sum(map(bool, table.names)) > 1] or filled
    if len(wide) > 1:
        raise several_sheets(wide)
    return wide[0]


def _unique(names: list[str]) -> list[str]:
    unique = {"source_row": None}
    for number, name in enumerate(names, 1):
        name = name or f"column_{number}"
        while name in unique:
            name = f"{name}_{number}"
        unique[name] = None
    return list(unique)[1:]
