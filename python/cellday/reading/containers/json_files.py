"""Where the records are in JSON, JSON Lines and GeoJSON files."""

import itertools
import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from cellday.errors import InputError
from cellday.reading import limits
from cellday.reading.containers.grid import BATCH_ROWS, Grid
from cellday.reading.containers.json_records import Records
from cellday.reading.containers.sources import Source
from cellday.reading.containers.workbook import Sheet, choose_sheets

# Comment lines and a Markdown fence, which come along with pasted JSON.
_PREAMBLE = re.compile(rb"(?:\s*+(?://|```|#).*+)*+")
_START = re.compile(rb"""\s*(\{\s*["}']|\[\s*([\[\]{"]|null|$))""")
_USUAL_KEYS = {
    *("articles", "data", "docs", "events", "features", "items", "payload"),
    *("records", "results", "rows", "statuses", "tweets"),
}
_STATUS_KEYS = ("status", "status_code", "statuscode", "code")
_FAILED = re.compile(r"(?i)[45]\d\d|error|fail\w*|.*denied|forbidden|unauthori[sz]ed")
_RECORD_KEYS = {"created_at", "date", "event_date", "pub_date", "text"}


def is_json(start: bytes) -> bool:
    """Whether text that begins so is JSON of any kind."""
    return bool(_START.match(start, _preamble_bytes(start))) or _is_json_lines(start)


def open_json(source: Source, encoding: str | None, sheet: str | None) -> list[Grid]:
    """The lines of a JSON Lines file, or each list of records in a JSON document."""
    if _is_json_lines(source.text_start(encoding)):
        return [Records(source.name, "jsonl", partial(_lines, source, encoding))]
    document = _load(source, encoding)
    found = dict(_lists(document, ""))
    if isinstance(document, dict) and sheet is None:
        _refuse_error(source.name, document, found)
        usual = {key: each for key, each in found.items() if _is_usual(key)}
        is_record = _is_feature(document) or _RECORD_KEYS.intersection(
            map(str.lower, document)
        )
        found = usual or ({} if is_record else found) or {"": _turned(document)}
    match document:
        # A page of Twitter's API, whose tweets refer to the places that it includes.
        case {"data": _, "includes": dict()} if sheet in (None, "data"):
            found = {sheet or "": [document]}
        case {"data": {"id": _, "text": _} as tweet} if sheet in (None, "data"):
            found = {sheet or "": [tweet]}
    crs = document.get("crs") if isinstance(document, dict) else None
    return [
        _grid(source.name, key, found[key], crs)
        for key in choose_sheets(source.name, list(found), sheet)
    ]


def _load(source: Source, encoding: str | None) -> Any:
    content = bytearray()
    for block in source.text_blocks(encoding):
        content += block
        source.check_fits_memory(max(len(content), source.packed_size))
    preamble = _preamble_bytes(source.text_start(encoding))
    content[:preamble] = b"\n" * content.count(b"\n", 0, preamble)
    content[-10:] = content[-10:].rstrip(b"`\r\n \x1a")
    try:
        return json.loads(content, strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{source.name} is not valid JSON: {error}. Look there for a missing or "
            "extra comma, a comment, single quotes or a file cut short."
        ) from None


def _preamble_bytes(start: bytes) -> int:
    return match.end() if (match := _PREAMBLE.match(start)) else 0


def _grid(name: str, key: str, records: list[Any], crs: Any) -> Grid:
    if records and all(isinstance(record, list) for record in records):
        return Sheet(name, "json", None, records)
    kind = "geojson" if any(map(_is_feature, records)) else "json"
    records = [_feature_record(each) if _is_feature(each) else each for each in records]
    encode = json.JSONEncoder(ensure_ascii=False).encode
    lines = (encode(each).encode(errors="replace") for each in records)
    texts = [
        pa.array(itertools.islice(lines, BATCH_ROWS), pa.string())
        for _ in range(0, len(records), BATCH_ROWS)
    ]
    grid = Records(name, kind, lambda: texts, key or None)
    match crs:
        case {"properties": {"name": str(system)}}:
            grid.coordinate_system = system
    return grid


def _feature_record(feature: dict[str, Any]) -> dict[str, Any]:
    """A GeoJSON feature's id, its properties and its shape."""
    record = {"id": feature["id"]} if "id" in feature else {}
    if isinstance(properties := feature.get("properties"), dict):
        record |= properties
    match feature.get("geometry"):
        case {"coordinates": [int() | float() | str() as x, y, *_]} | {
            "coordinates": [[int() | float() as x, y, *_]]
        }:
            return record | {"geometry": f"POINT ({x} {y})"}
        case {"coordinates": None | []}:
            pass
        case dict(shape):
            return record | {"geometry": str(shape.get("type", "shape")).upper()}
    return record | {"geometry": None}


def _refuse_error(name: str, document: dict[str, Any], lists: dict[str, Any]) -> None:
    """An API's refusal often holds an empty list, which would pass for no events."""
    said = {key.lower(): value for key, value in document.items()}
    is_error = (
        any(said.get(key) for key in ("error", "errors", "fault", "error_message"))
        or any(said.get(key) in (False, "false") for key in ("success", "ok"))
        or any(_FAILED.fullmatch(str(said.get(key))) for key in _STATUS_KEYS)
    )
    has_rows = any(rows for key, rows in lists.items() if _is_usual(key))
    if is_error and not has_rows and not _RECORD_KEYS.intersection(said):
        raise InputError(
            f"{name} is a server's error message, not a list: "
            f"{json.dumps(document, ensure_ascii=False)[:300]}. Download it again."
        )


def _is_feature(record: Any) -> bool:
    return isinstance(record, dict) and record.get("type") == "Feature"


def _is_usual(path: str) -> bool:
    return path.rpartition(".")[2].lower() in _USUAL_KEYS


def _is_json_lines(start: bytes) -> bool:
    """Whether objects stand one to a line. The first of them may be broken."""
    if b"{" not in start[:10_000]:
        return False
    body = start[_preamble_bytes(start) :].lstrip()
    lines = [line.strip(b" \t\r,") for line in body.split(b"\n", 50)[:50]]
    lines = [line for line in lines if line and line != b"```"]
    if len(lines) < 2 or body.startswith(b"[") or lines[0] == b"{":
        return False
    if any(line.endswith(b"[") for line in lines[:10]) and body.startswith(b"{"):
        return False
    whole = sum(line.startswith(b"{") and line.endswith(b"}") for line in lines)
    return 2 * whole >= len(lines)


def _lines(source: Source, encoding: str | None) -> Iterator[pa.Array]:
    rest, count = b"", 0
    for block in source.text_blocks(encoding):
        data = rest + block
        cut = data.rfind(b"\n")
        rest = data[cut + 1 :]
        if cut >= 0:
            lines = pc.split_pattern(pa.array([data[:cut]], pa.binary()), b"\n").values
            count += len(lines)
            yield lines.view(pa.string())
        if len(rest) > limits.ROW_BYTES:
            raise limits.row_too_long(source.name, count + 1)
    yield pa.array([rest.decode()])


def _lists(value: Any, path: str) -> Iterator[tuple[str, list[Any]]]:
    """The lists of records in a document, by the keys that lead to them."""
    if isinstance(value, list):
        has_records = any(isinstance(each, dict) for each in value)
        if not path or has_records or (not value and _is_usual(path)):
            yield path, value
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _lists(inner, f"{path}.{key}" if path else key)


def _turned(document: dict[str, Any]) -> list[Any]:
    """The records of a document that holds no list of them, as pandas writes some."""
    match document:
        case {"columns": list(names), "data": list(rows)}:
            return [names, *rows]
    values = list(document.values())
    if all(isinstance(value, dict) for value in values):
        if not values or not all(key.isdigit() for key in values[0]):
            return values
        keys = dict.fromkeys(key for value in values for key in value)
        values = [[value.get(key) for key in keys] for value in values]
    if all(isinstance(value, list) for value in values):
        return [
            dict(zip(document, row, strict=True))
            for row in itertools.zip_longest(*values)
        ]
    return [document]
