"""Parquet and GeoParquet files, written a batch at a time."""

import json
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from cellday.display import outlines
from cellday.display.queries import records
from cellday.errors import InputError
from cellday.export.queries import EXPORT_SQL
from cellday.results import Results

# GeoParquet 1.0. With no `crs`, coordinates are WGS 84 longitude and latitude, and an
# empty list of types allows any.
_GEO = {
    "version": "1.0.0",
    "primary_column": "geometry",
    "columns": {"geometry": {"encoding": "WKB", "geometry_types": []}},
}


def write_parquet(rows: pa.RecordBatchReader, path: Path) -> None:
    """A column `geometry` of well-known binary makes the file GeoParquet."""
    schema = rows.schema
    if "geometry" in schema.names:
        schema = schema.with_metadata({"geo": json.dumps(_GEO)})
    with pq.ParquetWriter(path, schema, compression="zstd") as writer:
        for batch in rows:
            writer.write_batch(batch)


def write_cell_scores(results: Results, path: Path) -> None:
    if "cell_scores" not in results.table_names:
        raise InputError(
            f"{results.database} has no cell_scores. Score without --scores-only."
        )
    (study,) = records(results, "study")
    shapes = outlines.unit_shapes(results, study)
    table = EXPORT_SQL.table(results, "cell_scores", shapes=shapes)
    write_parquet(table.to_reader(), path)
