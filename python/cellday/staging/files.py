"""Reads the study's files, each once, into the source `reader.rows`."""

import hashlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from cellday.checking.swaps import Sample, refuse_swapped, sample_of
from cellday.common.database import thread_count
from cellday.errors import InputError
from cellday.reading import EVENT_SCHEMA, EventFile, read_events
from cellday.reading.containers.grid import read_ahead
from cellday.study import Source, Study, sources

ROWS_FOLDER = "cellday.rows"
"""Beside the database, where models/staging/sources.yml looks for it."""

ROWS_PER_FILE = 10**9
"""An event's key is its file's key times this, plus its place among the file's rows."""

TASKS_PER_CORE = 8

_KEYS = ("file_key", "list_key", "dataset_key")
_SCHEMA = pa.schema(
    [*EVENT_SCHEMA, ("event_key", pa.int64()), *((key, pa.int32()) for key in _KEYS)]
)
_REPEATING = [
    *("source_file", "event_date", "city", "admin2", "admin1", "country", "place"),
    *("precision", "type_scheme", "source_type", *_KEYS),
]


def stage_files(study: Study, session: Any) -> list[dict[str, Any]]:
    """The rows of `stg_files`. On Spark the executors share the files among them."""
    folder = Path(ROWS_FOLDER).resolve()
    folder.mkdir(exist_ok=True)
    for earlier in folder.glob("[0-9]*.parquet"):
        earlier.unlink()
    files, stage = sources(study), partial(_stage_file, folder)
    if context := getattr(session, "sparkContext", None):
        task_count = min(len(files), TASKS_PER_CORE * context.defaultParallelism)
        staged = context.parallelize(files, task_count).map(stage).collect()
    else:
        pool = ThreadPoolExecutor(thread_count())
        try:
            staged = list(pool.map(stage, files))
        finally:
            pool.shutdown(cancel_futures=True)
    refuse_swapped([each for _, samples in staged for each in samples], study.places)
    return [row for row, _ in staged]


def _stage_file(folder: Path, source: Source) -> tuple[dict[str, Any], list[Sample]]:
    samples: list[Sample] = []
    file = read_events(source.path, source.options)
    with pq.ParquetWriter(
        folder / f"{source.file_key}.parquet",
        _SCHEMA,
        compression="lz4",
        use_dictionary=_REPEATING,
        write_statistics=list(_KEYS),
    ) as writer:
        for batch in read_ahead(_keyed_batches(file, source)):
            writer.write_batch(batch)
            samples = samples or sample_of(str(source.path), file.point_headers, batch)
    row = {key: getattr(source, key) for key in _KEYS} | {
        "dataset": source.dataset,
        "source_list": source.options.name,
        "path": str(source.path),
        "coarsest_precision": source.coarsest_precision,
        "format": file.format,
        "sha256": _sha256(source.path),
        "read_count": file.read_count,
        "filtered_count": file.filtered_count,
    }
    return row, samples


def _keyed_batches(file: EventFile, source: Source) -> Iterator[pa.RecordBatch]:
    event_count = 0
    for batch in file.batches():
        size = len(batch)
        if event_count + size >= ROWS_PER_FILE:
            raise InputError(
                f"{source.path} has over {ROWS_PER_FILE:,} rows. Split it."
            )
        first_key = source.file_key * ROWS_PER_FILE + event_count + 1
        event_count += size
        if batch["source_file"][0].as_py() == str(source.path):
            # Only an archive's member needs naming on every row.
            batch = batch.set_column(0, "source_file", pa.nulls(size, pa.string()))
        keys = [
            pa.array(np.arange(first_key, first_key + size)),
            *(
                pa.repeat(pa.scalar(getattr(source, key), "int32"), size)
                for key in _KEYS
            ),
        ]
        yield pa.record_batch([*batch.columns, *keys], schema=_SCHEMA)


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
