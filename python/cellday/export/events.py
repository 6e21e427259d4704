"""One data set's events, placed, gridded and rid of repeats, a batch at a time."""

import os
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from cellday.common import database
from cellday.display.queries import records
from cellday.export.parquet import write_parquet
from cellday.export.queries import EXPORT_SQL
from cellday.export.spreadsheet import write_csv
from cellday.results import Results

_ROWS_AT_ONCE = 100_000


@dataclass(frozen=True)
class Events:
    results: Results
    dataset: str
    all_rows: bool = False

    def write(self, path: Path, kind: str) -> None:
        writers = {
            "csv": self._csv,
            "parquet": self._parquet,
            "geoparquet": self._geoparquet,
            "geojson": self._geojson,
        }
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

    def _rows(self, within: str | None = None) -> pa.RecordBatchReader:
        """The events, or what a query that reads them as `$events` makes of them."""
        query = EXPORT_SQL.text("events")
        if within:
            query = EXPORT_SQL.text(within).replace("from $events", f"from ({query})")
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
        write_csv(self._rows(), path)

    def _parquet(self, path: Path) -> None:
        write_parquet(self._rows(), path)

    def _geoparquet(self, path: Path) -> None:
        database.load_spatial(self.results.connection)
        write_parquet(self._rows(within="with_points"), path)

    def _geojson(self, path: Path) -> None:
        rows = self._rows(within="features")
        with path.open("w", encoding="utf-8") as stream:
            stream.write('{"type":"FeatureCollection","features":[')
            for number, batch in enumerate(rows):
                stream.write(",\n" if number else "\n")
                stream.write(",\n".join(batch["feature"].to_pylist()))
            stream.write("\n]}\n")
