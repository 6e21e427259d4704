"""Event types as the model `int_source_types` takes them, to look up in the seed."""

from collections.abc import Iterable, Iterator
from typing import Any

import pyarrow as pa

from cellday.common import database
from cellday.common.contracts import fitted
from cellday.common.folders import columns_of
from cellday.common.models import run_models_directly
from cellday.reading.declarations import load_format
from cellday.reading.options import ReadOptions
from cellday.reading.spelling import fold_type

WORDS = "words"
"""The scheme of a type column that no format gives one."""


def type_name_rows(options: ReadOptions, list_key: int) -> Iterator[dict[str, Any]]:
    """One list's rows of `stg_type_names`."""
    declared = load_format(options.format).types if options.format else {}
    for origin, types in (("study", options.types or {}), ("format", declared)):
        folded = {fold_type(key): fold_type(value) for key, value in types.items()}
        for source_type, word in folded.items():
            yield {
                "list_key": list_key,
                "origin": origin,
                "source_type": source_type,
                "word": word,
            }


SourceType = tuple[str, str | None]
"""A scheme, and a folded value in it."""


def shared_types(
    source_types: Iterable[SourceType], options: ReadOptions
) -> dict[SourceType, dict[str, str | None]]:
    """Each source type's row of `int_source_types`, with its `type` and `family`."""
    pairs = list(dict.fromkeys(source_types))
    rows = {
        name: pa.array([pair[at] for pair in pairs], pa.string())
        for at, name in enumerate(("type_scheme", "source_type"))
    }
    keys = {
        key: pa.repeat(1, len(pairs)) for key in ("file_key", "list_key", "dataset_key")
    }
    types = {each["name"]: each["data_type"] for each in columns_of("stg_type_names")}
    given = {
        "int_type_counts": pa.table(rows | keys | {"row_count": keys["file_key"]}),
        "stg_type_names": fitted(list(type_name_rows(options, 1)), types),
    }
    with database.connect() as connection:
        run_models_directly(connection, ["int_source_types"], given)
        found = connection.table("int_source_types").to_arrow_table().to_pylist()
    return {(row["type_scheme"], row["source_type"]): row for row in found}
