"""Parquet files."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet

from cellday.errors import InputError
from cellday.reading.containers.grid import (
    BATCH_ROWS,
    HEAD_ROWS,
    Grid,
    Rows,
    as_text,
    blank_rows,
)
from cellday.reading.containers.sources import Source


class Parquet(Grid):
    """A Parquet file, whose rows are numbered from 1."""

    kind = "parquet"
    description = "Parquet"
    names: list[str]

    def __init__(self, source: Source) -> None:
        self.name = source.name
        self._content = source.path or pa.py_buffer(source.whole())
        with self._open() as file:
            self.names = file.schema_arrow.names
            first = next(file.iter_batches(HEAD_ROWS), None)
        columns = [] if first is None else first.columns
        texts = [as_text(_plain(cells)).to_pylist() for cells in columns]
        self.head = [list(row) for row in zip(*texts, strict=True)]

    def rows(self, columns: Sequence[int], skip: int, width: int) -> Iterator[Rows]:
        first = 1
        names = [self.names[index] for index in columns]
        whole = self._blank_rows()
        with self._open() as file:
            done = 0
            for batch in file.iter_batches(BATCH_ROWS, columns=names):
                arrays = {
                    index: _plain(batch.column(batch.schema.names.index(name)))
                    for index, name in zip(columns, names, strict=True)
                }
                rows = Rows(np.arange(first, first + len(batch)), arrays)
                first += len(batch)
                # Only a row that is blank in the columns read can be blank in all.
                if blank_rows(sorted(arrays.values(), key=_cost)) is not None:
                    blank: list[int] = []
                    while done < first - 1:
                        done, found = next(whole)
                        blank += found
                    rows = rows.keep(pa.array(~np.isin(rows.numbers, blank)))
                yield rows

    def _blank_rows(self) -> Iterator[tuple[int, list[int]]]:
        """For each batch, its last row's number and the numbers of its blank rows."""
        done = 0
        with self._open() as file:
            for batch in file.iter_batches(BATCH_ROWS):
                blank = blank_rows(map(_plain, batch.columns))
                found = [] if blank is None else pc.indices_nonzero(blank).to_pylist()
                yield done + len(batch), [done + 1 + index for index in found]
                done += len(batch)

    @contextmanager
    def _open(self) -> Iterator[pyarrow.parquet.ParquetFile]:
        try:
            with pyarrow.parquet.ParquetFile(self._content, pre_buffer=False) as file:
                yield file
        except (pa.ArrowException, OSError) as error:
            raise InputError(
                f"{self.name} cannot be read as Parquet: {error} Write it again."
            ) from None


def _cost(cells: pa.Array) -> bool:
    return cells.type != pa.string()


def _plain(cells: pa.Array) -> pa.Array:
    """Cells in a type that casts to text: nested values as JSON, and NaN as blank."""
    if pa.types.is_dictionary(cells.type):
        cells = cells.dictionary_decode()
    if pa.types.is_floating(cells.type):
        return pc.if_else(pc.is_nan(cells), None, cells)
    if pa.types.is_nested(cells.type):
        values = cells.to_pylist()
        texts = [json.dumps(each, default=str, ensure_ascii=False) for each in values]
        return pc.if_else(cells.is_valid(), pa.array(texts, pa.string()), None)
    if "binary" in str(cells.type) or isinstance(cells.type, pa.BaseExtensionType):
        values = cells.to_pylist()
        return pa.array(
            [None if each is None else _spell(each) for each in values], pa.string()
        )
    return cells


def _spell(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)
