"""JSON objects as rows. DuckDB parses them, and a nested value stays JSON text."""

import itertools
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.errors import InputError
from cellday.reading import engine, limits
from cellday.reading.containers.grid import HEAD_ROWS, Grid, Rows, as_text, read_ahead

BROKEN = "is not a JSON object"
_DESCRIPTIONS = {"json": "JSON", "jsonl": "JSON Lines", "geojson": "GeoJSON"}
# Half an emoji, as where a tweet was cut short. DuckDB refuses its whole line.
_LONE_SURROGATE = re.compile(r"(?<!\\)\\u[dD][89abAB]\w\w(?!\\u[dD][c-fC-F])")
_KEYS = "select distinct try(json_keys(line)) as keys from batch"
KeyPath = tuple[str, ...]


class Records(Grid):
    """One object to a row, with a column for every key that any of them has."""

    names: list[str]

    def __init__(
        self,
        name: str,
        kind: str,
        lines: Callable[[], Iterable[pa.Array]],
        sheet: str | None = None,
    ) -> None:
        self.name, self.kind, self.sheet, self._lines = name, kind, sheet, lines
        self.description = _DESCRIPTIONS[kind]
        keys: set[str] = set()
        for batch in read_ahead(self._batches()):
            keys.update(
                pc.list_flatten(engine.query(_KEYS, batch)["keys"]).unique().to_pylist()
            )
            if len(keys) > limits.COLUMN_COUNT:
                raise InputError(
                    f"{name} has over {limits.COLUMN_COUNT:,} different keys, which is "
                    "the limit. Give each event as an object with the same keys."
                )
        if not keys and next(self._batches(), None) is not None:
            raise InputError(
                f"{name} has no row that is a JSON object with keys. Mend its first "
                "row, or export it again."
            )
        in_order = dict.fromkeys(
            [*(key for each in self._sample(HEAD_ROWS) for key in each), *sorted(keys)]
        )
        self._set_columns([[(key,)] for key in in_order if key in keys])

    def flatten(self) -> Grid:
        nested: dict[str, dict[KeyPath, None]] = {}
        for record in self._sample(1000):
            for path in _nested_paths(record, ()):
                nested.setdefault(path[0], {})[path] = None
        # A key typed in another case in some records is the same column.
        columns: dict[str, list[KeyPath]] = {}
        for key in self.names:
            for path in nested.get(key, [(key,)]):
                columns.setdefault(".".join(path).strip().casefold(), []).append(path)
        self._set_columns(list(columns.values())[: limits.COLUMN_COUNT])
        return self

    def rows(self, columns: Sequence[int], skip: int, width: int) -> Iterator[Rows]:
        return (self._extract(batch, columns) for batch in read_ahead(self._batches()))

    def _set_columns(self, paths: list[list[KeyPath]]) -> None:
        self._paths = paths
        self.names = [".".join(spellings[0]) for spellings in paths]
        if self.kind == "geojson" and "geometry" in self.names:
            self.geometry = self.names.index("geometry")
        self.head = []
        for batch in itertools.islice(self._batches(), 1):
            first = self._extract(batch.slice(0, HEAD_ROWS), range(len(paths)))
            texts = [as_text(cells).to_pylist() for cells in first.columns.values()]
            self.head = [list(row) for row in zip(*texts, strict=True)] or [[""]]

    def _sample(self, count: int) -> Iterator[dict[str, Any]]:
        for batch in itertools.islice(self._batches(), 1):
            for line in batch["line"].slice(0, count).to_pylist():
                try:
                    record = json.loads(line)
                except (ValueError, RecursionError):
                    continue
                if isinstance(record, dict):
                    yield record

    def _batches(self) -> Iterator[pa.Table]:
        first = 1
        for lines in self._lines():
            lines = pc.utf8_trim(lines, " \t\r,\x1e\ufeff")
            numbers = np.arange(first, first + len(lines))
            first += len(lines)
            batch = pa.table({"line": lines, "number": numbers})
            is_filled = pc.not_equal(lines, "")
            if is_filled.true_count:
                yield batch.filter(is_filled) if is_filled.false_count else batch

    def _extract(self, batch: pa.Table, columns: Sequence[int]) -> Rows:
        paths = [path for index in columns for path in self._paths[index]]
        pointers = [
            "".join("/" + key.replace("~", "~0").replace("/", "~1") for key in path)
            for path in paths
        ]
        cells = engine.query(
            engine.sql("containers/json_cells.sql"),
            batch,
            {"pointers": pointers or ["/"]},
        )["cells"].combine_chunks()
        if cells.null_count:
            is_broken, lines = cells.is_null(), batch["line"].combine_chunks()
            failed = lines.filter(is_broken).to_pylist()
            if (mended := [_LONE_SURROGATE.sub("?", one) for one in failed]) != failed:
                lines = pc.replace_with_mask(lines, is_broken, pa.array(mended))
                return self._extract(batch.set_column(0, "line", lines), columns)
        found = {
            path: pc.list_element(cells, place) for place, path in enumerate(paths)
        }
        arrays = {
            index: pc.coalesce(*(found[path] for path in self._paths[index]))
            for index in columns
        }
        numbers = batch["number"].to_numpy()
        broken = numbers[cells.is_null().to_numpy(zero_copy_only=False)]
        return Rows(numbers, arrays, dict.fromkeys(broken.tolist(), BROKEN))


def _nested_paths(record: dict[str, Any], above: KeyPath) -> Iterator[KeyPath]:
    for key, value in record.items():
        if isinstance(value, dict) and len(above) < 3:
            yield from _nested_paths(value, (*above, key))
        elif above:
            yield (*above, key)
