"""A checked `where`, run on one table's rows."""

from functools import lru_cache

import duckdb
import pyarrow as pa
import pyarrow.compute as pc

from cellday.errors import InputError
from cellday.reading import engine, values
from cellday.reading.cells import Cells
from cellday.reading.containers.grid import Rows, as_text
from cellday.reading.spelling import tidy
from cellday.reading.where import compile_where
from cellday.reading.where_rules import Kind

_TRUTHS = dict.fromkeys(("true", "t", "yes", "y", "1"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "0"), False
)
_UNTIDY = r"[^ -~]|  |\.0+$"
_FEW_VALUES = 100
_SMALL_BATCH_ROWS = 5000
_REMEMBERED_VERDICTS = 100_000


class RowFilter:
    """Tells which rows a condition keeps."""

    def __init__(self, where: str, cells: Cells, country: int | None) -> None:
        self._where, self._cells, self._country = where, cells, country
        self._condition = compile_where(where)
        names = [name for name, _ in self._condition.inputs]
        self.columns = [cells.table.require(name, "where") for name in names]

    def keeps(self, rows: Rows) -> pa.Array:
        """True for each row that meets the condition."""
        inputs = [
            self._read(rows, index, kind)
            for index, (_, kind) in zip(
                self.columns, self._condition.inputs, strict=True
            )
        ]
        if not inputs or len(rows) > _SMALL_BATCH_ROWS:
            return self._run(inputs, len(rows))
        # Starting a query costs as much as reading a small file, and a folder of
        # small files repeats the same few values.
        texts = [each.cast(pa.string()) for each in inputs]
        keys = pc.binary_join_element_wise(
            *texts, "\x1f", null_handling="replace", null_replacement="\x1e"
        )
        coded = keys.dictionary_encode()
        distinct = coded.dictionary.to_pylist()
        verdicts = _verdicts(self._condition.sql)
        known = [verdicts.get(key) for key in distinct]
        if None not in known:
            return pa.array(known, pa.bool_()).take(coded.indices)
        kept = self._run(inputs, len(rows))
        if len(verdicts) < _REMEMBERED_VERDICTS and keys.nbytes < 100 * len(keys):
            verdicts.update(zip(keys.to_pylist(), kept.to_pylist(), strict=True))
        return kept

    def _run(self, inputs: list[pa.Array], count: int) -> pa.Array:
        columns = {f"c{place}": each for place, each in enumerate(inputs)}
        batch = pa.table(columns or {"row": pa.nulls(count)})
        try:
            return engine.query(self._condition.sql, batch)["kept"].combine_chunks()
        except duckdb.Error as error:
            raise InputError(
                f"{self._cells.table.grid.name}: `where: {self._where}` fails on this "
                f"file: {str(error).splitlines()[0]}"
            ) from None

    def _read(self, rows: Rows, index: int, kind: Kind) -> pa.Array:
        if kind == "number":
            return self._cells.number(rows, index)
        if kind == "date":
            return self._cells.date(rows, (index,))
        text = as_text(rows.columns[index])
        marks = ("",) if kind == "written" else self._cells.marks
        says_na = index == self._country and pc.equal(text, "NA").true_count
        if says_na and self._cells.holds_country_codes(index):
            marks = tuple(mark for mark in marks if mark != "NA")
        text = values.without_marks(text, marks)
        coded = text.dictionary_encode()
        distinct = coded.dictionary
        if len(distinct) > _FEW_VALUES:  # Only then does compiling the pattern pay.
            is_untidy = pc.match_substring_regex(distinct, _UNTIDY)
            distinct = pc.if_else(is_untidy, distinct, values.NO_TEXT)
        tidied = values.per_distinct(distinct, tidy, pa.string())
        text = pc.coalesce(tidied, coded.dictionary).take(coded.indices)
        if kind == "boolean":
            return values.per_distinct(
                text, lambda each: _TRUTHS.get(each.lower()), pa.bool_()
            )
        return text


@lru_cache(maxsize=8)
def _verdicts(sql: str) -> dict[str, bool]:
    return {}
