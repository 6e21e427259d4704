"""`integrated.csv`: one row for each event, with every source's id."""

import re
from pathlib import Path

import pyarrow as pa

from cellday.display.queries import Queries, records
from cellday.export.spreadsheet import write_csv
from cellday.results import Results

_ROWS_AT_ONCE = 100_000


def write_list(results: Results, path: Path) -> None:
    sources = records(results, "integration_sources")
    query = Queries("cellday.integration").text("listing")
    rows = results.connection.execute(query).to_arrow_reader(_ROWS_AT_ONCE)
    names = rows.schema.names
    for position, source in sorted((row["position"], row["source"]) for row in sources):
        stem = re.sub(r"\W+", "_", source.lower())
        # As for a source named `event`, or two that differ only in punctuation.
        while f"{stem}_id" in names:
            stem += f"_{position}"
        for kind in ("id", "row"):
            names[names.index(f"{position}_{kind}")] = f"{stem}_{kind}"
    schema = pa.schema(zip(names, rows.schema.types, strict=True))
    batches = (batch.rename_columns(names) for batch in rows)
    write_csv(pa.RecordBatchReader.from_batches(schema, batches), path)
