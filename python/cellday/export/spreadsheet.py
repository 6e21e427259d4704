"""CSV that a spreadsheet can open safely."""

from pathlib import Path
from typing import BinaryIO

import pyarrow as pa
from pyarrow import csv

from cellday.common.spreadsheets import as_text


def write_csv(rows: pa.RecordBatchReader, file: Path | BinaryIO) -> None:
    """Only text columns are guarded, so a negative number stays a number."""
    with csv.CSVWriter(file, rows.schema) as writer:
        for batch in rows:
            columns = [
                as_text(column) if column.type == pa.string() else column
                for column in batch.columns
            ]
            writer.write_batch(pa.record_batch(columns, schema=rows.schema))
