"""JSON, JSON Lines and GeoJSON. A nested value is a cell of JSON text."""

import itertools
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.errors import InputError
from cellday.reading import engine, limits
from cellday.reading.containers.grid import BATCH_ROWS, HEAD_ROWS, Grid, Rows, as_text
from cellday.reading.containers.points import feature_record, reproject
from cellday.reading.containers.sources import Source
from cellday.reading.containers.workbook import Sheet, choose_sheets

BROKEN = "is not a JSON object"
_KEYS = """
    select key from (
        select unnest(try(json_keys(line))) as key, number from batch
    ) group by key order by min(number), key
"""


class Records(Grid):
    """JSON objects, one to a row, with a column for every key that any of them has."""

    names: list[str]

    def __init__(
        self,
        name: str,
        kind: str,
        lines: Callable[[], Iterable[pa.Array]],
        sheet: str | None = None,
    ) -> None:
        self.name, self.kind, self.sheet, self._lines = name, kind, sheet, lines
        self.description = {"jsonl": "JSON Lines", "geojson": "GeoJSON"}.get(
            kind, "JSON"
        )
        keys: dict[str, None] = {}
        for batch in self._batches():
            found = engine.query(_KEYS, batch)["key"].to_pylist()
            keys |= dict.fromkeys(found)
            if len(keys) > limits.COLUMN_COUNT:
                raise InputError(
                    f"{name} has over {limits.COLUMN_COUNT:,} different keys, which is "
                    "the limit. Give each event as an object with the same keys."
                )
        self.names = list(keys)
        self.head = []
        for batch in itertools.islice(self._batches(), 1):
            first = self._extract(batch.slice(0, HEAD_ROWS), range(len(keys)))
            texts = [as_text(cells).to_pylist() for cells in first.columns.values()]
            self.head = [list(row) for row in zip(*texts, strict=True)] or [
                [BROKEN]
            ] * len(first.faults)

    def rows(self, columns: Sequence[int], skip: int, width: int) -> Iterator[Rows]:
        return (self._extract(batch, columns) for batch in self._batches())

    def _batches(self) -> Iterator[pa.Table]:
        first = 1
        for lines in self._lines():
            lines = pc.utf8_trim(lines, " \t\r,\x1e")
            numbers = np.arange(first, first + len(lines))
            first += len(lines)
            batch = pa.table({"line": lines, "number": numbers})
            is_filled = pc.not_equal(lines, "")
            if is_filled.true_count:
                yield batch if not is_filled.false_count else batch.filter(is_filled)

    def _extract(self, batch: pa.Table, columns: Sequence[int]) -> Rows:
        pointers = [
            "/" + self.names[index].replace("~", "~0").replace("/", "~1")
            for index in columns
        ]
        sql = """
            select if(line[1] = '{', try(json_extract_string(line, ?)), null) as cells
            from batch
        """
        cells = engine.query(sql, batch, [pointers or ["/"]])["cells"].combine_chunks()
        numbers = batch["number"].to_numpy()
        broken = numbers[cells.is_null().to_numpy(zero_copy_only=False)]
        arrays = {
            index: pc.list_element(cells, place) for place, index in enumerate(columns)
        }
        return Rows(numbers, arrays, dict.fromkeys(broken.tolist(), BROKEN))


def open_json(source: Source, encoding: str | None, sheet: str | None) -> list[Grid]:
    """The lines of a JSON Lines file, or each list of records in a JSON document."""
    lines = partial(_lines, source, encoding)
    if _is_json_lines(next(source.text_blocks(encoding))):
        return [Records(source.name, "jsonl", lines)]
    content = bytearray()
    for block in source.text_blocks(encoding):
        content += block
        source.check_fits_memory(max(len(content), source.packed_size))
    try:
        document = json.loads(content, strict=False)
        found = dict(_lists(document, "")) or {"": _turned(document)}
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{source.name} is not valid JSON: {error}. Mend it there, or export it again."
        ) from None
    crs = document.get("crs") if isinstance(document, dict) else None
    return [
        _grid(source.name, key, found[key], crs)
        for key in choose_sheets(source.name, list(found), sheet)
    ]


def _grid(name: str, key: str, records: list[Any], crs: Any) -> Grid:
    if records and all(isinstance(record, list) for record in records):
        return Sheet(name, "json", None, records)
    kind = "json"
    if any(map(_is_feature, records)):
        kind = "geojson"
        records = [
            feature_record(each) if _is_feature(each) else each for each in records
        ]
        if isinstance(crs, dict) and (system := crs.get("properties", {}).get("name")):
            reproject(name, records, system)
    encode = json.JSONEncoder(ensure_ascii=False).encode
    texts = [
        pa.array(
            [
                encode(each).encode(errors="replace")
                for each in records[start : start + BATCH_ROWS]
            ],
            pa.string(),
        )
        for start in range(0, len(records), BATCH_ROWS)
    ]
    return Records(name, kind, lambda: texts, key or None)


def _is_feature(record: Any) -> bool:
    return isinstance(record, dict) and record.get("type") == "Feature"


def _is_json_lines(start: bytes) -> bool:
    """Whether objects stand one to a line. The first of them may be broken."""
    lines = [line for line in start.split(b"\n", 20)[:20] if line.strip()]
    if len(lines) < 2 or start.lstrip().startswith(b"["):
        return False
    if lines[0].rstrip().endswith((b"[", b"{")):
        return False
    whole = sum(
        line.lstrip().startswith(b"{") and line.rstrip().endswith(b"}")
        for line in lines
    )
    return 2 * whole >= len(lines)


def _lines(source: Source, encoding: str | None) -> Iterator[pa.Array]:
    rest, count = b"", 0
    for block in source.text_blocks(encoding):
        *lines, rest = (rest + block).split(b"\n")
        count += len(lines)
        if len(rest) > limits.ROW_BYTES:
            raise limits.row_too_long(source.name, count + 1)
        yield pa.array(lines, pa.binary()).view(pa.string())
    yield pa.array([rest.decode()])


def _lists(value: Any, path: str) -> Iterator[tuple[str, list[Any]]]:
    """The lists of records in a document, by the keys that lead to them."""
    if isinstance(value, list):
        if not path or any(isinstance(each, dict) for each in value):
            yield path, value
    elif isinstance(value, dict) and not _is_feature(value):
        for key, inner in value.items():
            yield from _lists(inner, f"{path}.{key}" if path else key)


def _turned(document: dict[str, Any]) -> list[Any]:
    """The records of a document that holds no list of them."""
    values = list(document.values())
    if not values or (
        _has_empty_list(document) and not any("date" in key.lower() for key in document)
    ):
        return []
    if isinstance(document.get("columns"), list) and isinstance(
        document.get("data"), list
    ):
        return [
            dict(zip(document["columns"], row, strict=False))
            for row in document["data"]
        ]
    if all(isinstance(value, dict) for value in values):
        if not all(key.isdigit() for key in values[0]):
            return values
        keys = dict.fromkeys(key for value in values for key in value)
        values = [[value.get(key) for key in keys] for value in values]
    if all(isinstance(value, list) for value in values):
        rows = itertools.zip_longest(*values)
        return [dict(zip(document, row, strict=True)) for row in rows]
    return [document]


def _has_empty_list(value: Any) -> bool:
    return value == [] or (
        isinstance(value, dict) and any(map(_has_empty_list, value.values()))
    )
