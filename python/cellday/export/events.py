"""One data set's events, placed, gridded and rid of repeats, a batch at a time."""

import os
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from cellday.display.queries import Queries, records
from cellday.export.spreadsheet import write_csv
from cellday.results import Results

EXPORT_SQL = Queries("cellday.export")
_ROWS_AT_ONCE = 100_000


@dataclass(frozen=True)
class Events:
    results: Results
    dataset: str
    all_rows: bool = False

    def write(self, path: Path, kind: str) -> None:
        writers = {"csv": self._csv, "parquet": self._parquet, "geojson": self._geojson}
        writers[kind](path)

    def account(self) -> str:
        """How many rows are written, and what became of the others."""
        counts = {
            row["status"]: row["row_count"]
            for row in records(self.results, "row_counts")
            if row["dataset"] == self.dataset
        }
        kept = set(counts) - {"filtered"} if self.all_rows else {"scored"}
        written = sum(counts.pop(status) for status in kept)
        text = f"{written:,} of {written + sum(counts.values()):,} rows written."
        if counts:
            left = ", ".join(f"{count:,} {status}" for status, count in counts.items())
            text += f" Left out: {left}."
        if set(counts) - {"filtered"}:
            text += " --all-rows keeps every row that is not filtered."
        return text

    def _rows(self, query: str) -> pa.RecordBatchReader:
        paths = [
            file["path"]
            for file in records(self.results, "input_files")
            if file["dataset"] == self.dataset
        ]
        # Files are named from the folder that holds them all, which may be private.
        shared = os.path.commonprefix(paths)  # noqa: RUF071 (cut at a separator below)
        folder = shared[: max(shared.rfind("/"), shared.rfind("\\")) + 1]
        given = {"dataset": self.dataset, "all_rows": self.all_rows, "folder": folder}
        answer = self.results.connection.execute(query, given)
        return answer.to_arrow_reader(_ROWS_AT_ONCE)

    def _csv(self, path: Path) -> None:
        write_csv(self._rows(EXPORT_SQL.text("events")), path)

    def _parquet(self, path: Path) -> None:
        rows = self._rows(EXPORT_SQL.text("events"))
        with pq.ParquetWriter(path, rows.schema, compression="zstd") as writer:
            for batch in rows:
                writer.write_batch(batch)

    def _geojson(self, path: Path) -> None:
        rows = self._rows(
            EXPORT_SQL.text("features").replace(
                "$events", f"({EXPORT_SQL.text('events')})"
            )
        )
        with path.open("w", encoding="utf-8") as stream:
            stream.write('{"type":"FeatureCollection","features":[')
            for number, batch in enumerate(rows):
                stream.write(",\n" if number else "\n")
                stream.write(",\n".join(batch["feature"].to_pylist()))
            stream.write("\n]}\n")
