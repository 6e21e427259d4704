"""The study and its files as the rows of the staging models."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from cellday.common.folders import cache_folder
from cellday.common.relations import kept_count
from cellday.errors import InputError
from cellday.reading import EVENT_SCHEMA, read_events
from cellday.staging.demo import write_demo
from cellday.study import GOLD, Source, Study, load_study, sources

ROWS_PER_FILE = 10**9
"""An event's key is its file's key times this, plus its place among the file's rows."""

TASKS_PER_CORE = 8

ROW_SCHEMA = pa.schema(
    [
        *EVENT_SCHEMA,
        ("event_key", pa.int64()),
        ("file_key", pa.int32()),
        ("dataset_key", pa.int32()),
        ("format", pa.string()),
        ("sha256", pa.string()),
        ("has_publisher_id", pa.bool_()),
    ]
)


def study_row() -> dict[str, Any]:
    """The study that CELLDAY_STUDY names, or else the demo."""
    chosen = os.environ.get("CELLDAY_STUDY")
    path = Path(chosen) if chosen else write_demo(cache_folder() / "demo")
    study = load_study(path)
    return {
        "title": study.title,
        "settings": study.to_json(),
        "cellday_version": metadata.version("cellday"),
    }


def dataset_rows(study: Study) -> list[dict[str, Any]]:
    return [
        {
            "dataset_key": key,
            "dataset": name,
            "is_gold": name == GOLD,
            "is_new": key >= kept_count(),
            "finds_repeats": dataset.finds_repeats,
        }
        for key, (name, dataset) in enumerate(study.datasets.items())
    ]


def rule_rows(study: Study) -> list[dict[str, Any]]:
    return [
        rule.model_dump()
        | {"rule_key": key, "rule": name, "kind": rule.rule, "timing": rule.timing}
        | ({"threshold": None} if rule.rule == "window" else {})
        for key, (name, rule) in enumerate(study.matching.items(), 1)
    ]


def file_rows(study: Study) -> list[dict[str, Any]]:
    return [
        {
            "file_key": source.file_key,
            "list_key": source.list_key,
            "dataset_key": source.dataset_key,
            "dataset": source.dataset,
            "source_list": source.options.name,
            "path": str(source.path),
            "coarsest_precision": source.coarsest_precision,
        }
        for source in sources(study)
    ]


def sha256(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"{path} cannot be opened: {error.strerror}.") from None


def event_rows(study: Study, session: Any) -> Any:
    """The new data sets' rows, read as they are asked for."""
    files = [source for source in sources(study) if source.dataset_key >= kept_count()]
    if not hasattr(session, "sparkContext"):
        batches = (
            batch for source in files for batch in source_rows(source, study.only_types)
        )
        return pa.RecordBatchReader.from_batches(ROW_SCHEMA, batches)

    # On Spark each executor runs the same reader on its share of the files.
    from pyspark.sql.pandas.types import from_arrow_schema

    shared = session.sparkContext.broadcast((files, study.only_types))

    def read(shares: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        own_files, only_types = shared.value
        for share in shares:
            for position in share["id"].to_pylist():
                yield from source_rows(own_files[position], only_types)

    task_count = min(
        len(files), TASKS_PER_CORE * session.sparkContext.defaultParallelism
    )
    positions = session.range(len(files), numPartitions=task_count)
    return positions.mapInArrow(read, from_arrow_schema(ROW_SCHEMA))


def source_rows(source: Source, only_types: Sequence[str]) -> Iterator[pa.RecordBatch]:
    """A file's kept rows, then one row without a key that closes the file."""
    file = read_events(source.path, source.options, only_types)
    event_count = filtered_count = 0
    for batch in file.batches():
        filtered = batch["filtered_count"].to_numpy()
        if filtered.any():
            filtered_count += int(filtered.sum())
            batch = batch.filter(filtered == 0)
        size = len(batch)
        if event_count + size >= ROWS_PER_FILE:
            raise InputError(
                f"{source.path} has over {ROWS_PER_FILE:,} rows. Split it."
            )
        first_key = source.file_key * ROWS_PER_FILE + event_count + 1
        event_count += size
        added = [
            pa.array(np.arange(first_key, first_key + size)),
            pa.repeat(pa.scalar(source.file_key, pa.int32()), size),
            pa.repeat(pa.scalar(source.dataset_key, pa.int32()), size),
            pa.nulls(size, pa.string()),
            pa.nulls(size, pa.string()),
            pa.repeat(file.has_publisher_ids, size),
        ]
        if size and batch["source_file"][0].as_py() == str(source.path):
            # Only an archive's member needs naming on every row.
            batch = batch.set_column(0, "source_file", pa.nulls(size, pa.string()))
        yield pa.record_batch([*batch.columns, *added], schema=ROW_SCHEMA)
    closing = {
        "file_key": source.file_key,
        "dataset_key": source.dataset_key,
        "format": file.format,
        "sha256": sha256(source.path),
        "filtered_count": filtered_count,
    }
    yield pa.RecordBatch.from_pylist([closing], ROW_SCHEMA)
