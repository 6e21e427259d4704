"""CSV and its kin.

Arrow parses the pieces of a file that are regular. Python's `csv` takes those with
ragged rows or stray quotes, where Arrow would refuse the file or swallow rows.
"""

import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from cellday.errors import InputError
from cellday.reading import limits
from cellday.reading.containers.grid import (
    HEAD_ROWS,
    Grid,
    Rows,
    blank_rows,
    from_lists,
)
from cellday.reading.containers.quotes import Dialect
from cellday.reading.containers.sources import Source

DELIMITERS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas"}
OVERLONG = "has more cells than the header"
_EXCEL_HINT = re.compile(r'"?sep=([\t -~])"?\s*$', re.IGNORECASE)


class Delimited(Grid):
    """Text with one row to a line, bar line breaks inside quotes."""

    def __init__(
        self,
        source: Source,
        encoding: str | None,
        delimiter: str | None,
        known_names: Container[str],
    ) -> None:
        csv.field_size_limit(max(csv.field_size_limit(), limits.ROW_BYTES))
        self.name, self._source, self._encoding = source.name, source, encoding
        start = source.text_start(encoding)
        sample = io.TextIOWrapper(io.BytesIO(start), "utf-8", "replace", newline="")
        lines = list(itertools.islice(sample, HEAD_ROWS))
        hint = _EXCEL_HINT.match(lines[0]) if lines else None
        # Excel obeys a first line such as `sep=;` and does not show it as a row.
        self._hint_bytes = len(lines.pop(0).encode()) if hint else 0
        self.delimiter = delimiter or (hint[1] if hint else _guess(lines, known_names))
        self.dialect = Dialect(self.delimiter)
        self.starts_quoted = bool(lines) and lines[0].startswith('"')
        self.kind = "tsv" if self.delimiter == "\t" else "csv"
        named = DELIMITERS.get(self.delimiter, repr(self.delimiter))
        self.description = f"text separated by {named}"
        if any(line.count(self.delimiter) > limits.COLUMN_COUNT for line in lines):
            raise InputError(
                f"{self.name} has over {limits.COLUMN_COUNT:,} columns, which is the "
                "limit. Keep the columns you need, with one event to a line."
            )
        self.head = [list(map(str.strip, row)) for row in self.dialect.split(lines)[0]]

    def rows(self, columns: Sequence[int], skip: int, width: int) -> Iterator[Rows]:
        number, rest = 1, b""
        blocks = filter(None, self._source.text_blocks(self._encoding))
        block = next(blocks, b"")[self._hint_bytes :]
        for following in itertools.chain(blocks, [b""]):
            data, block = rest + block, following
            if len(data) > limits.ROW_BYTES and not _line_end(data, limits.ROW_BYTES):
                raise limits.row_too_long(self.name, number)
            cut = self._last_row_end(data) if following else len(data)
            piece, rest = data[:cut], data[cut:]
            if skip and piece:
                lines = piece.splitlines(keepends=True)
                _, used = self.dialect.split(
                    [line.decode() for line in lines[:HEAD_ROWS]], skip
                )
                piece = piece[sum(map(len, lines[:used])) :]
                number, skip = number + skip, 0
            if not piece:
                continue
            if regular := self._parse_regular(piece, number, columns, width):
                rows, count = regular
            else:
                lines = piece.splitlines(keepends=True)
                may_go_on = bool(following) and len(piece) < limits.ROW_BYTES
                cells, used = self.dialect.split(
                    list(map(bytes.decode, lines)), None, may_go_on
                )
                rest = b"".join(lines[used:]) + rest
                rows, count = self._fit(cells, number, columns, width), len(cells)
            number += count
            yield rows

    def _last_row_end(self, data: bytes) -> int:
        """The last line end, or one shortly before it that is outside quotes."""
        last = cut = _line_end(data, len(data))
        if self.dialect.has_quoting and b'"' in data:
            quotes = data.count(b'"', 0, cut)
            for _ in range(100):
                if quotes % 2 == 0:
                    return cut or last
                earlier = data.rfind(b"\n", 0, cut - 1) + 1
                quotes, cut = quotes - data.count(b'"', earlier, cut), earlier
        return last

    def _parse_regular(
        self, piece: bytes, first: int, columns: Sequence[int], width: int
    ) -> tuple[Rows, int] | None:
        """The piece's rows and their count with blank ones, or None if irregular."""
        is_quoted = self.dialect.has_quoting and b'"' in piece
        if is_quoted and not self.dialect.is_well_quoted(piece):
            return None

        def parse(wanted: Sequence[int]) -> dict[int, pa.Array]:
            names = [f"f{index}" for index in wanted]
            table = pyarrow.csv.read_csv(
                pa.BufferReader(piece),
                pyarrow.csv.ReadOptions(
                    autogenerate_column_names=True,
                    use_threads=False,
                    block_size=len(piece) + 1,
                ),
                pyarrow.csv.ParseOptions(
                    delimiter=self.delimiter,
                    quote_char='"' if is_quoted else False,
                    newlines_in_values=is_quoted,
                    ignore_empty_lines=False,
                ),
                pyarrow.csv.ConvertOptions(
                    column_types=dict.fromkeys(names, pa.string()),
                    include_columns=names,
                    include_missing_columns=True,
                    check_utf8=False,
                ),
            )
            return {
                index: cells.chunk(0)
                if cells.num_chunks == 1
                else cells.combine_chunks()
                for index, cells in zip(wanted, table.columns, strict=True)
            }

        try:
            arrays = parse([*columns, width])
        except pa.ArrowInvalid:
            return None
        beyond = arrays.pop(width)
        count = len(beyond)
        if beyond.null_count < count and pc.max(pc.binary_length(beyond)).as_py():
            return None
        has_breaks = is_quoted and piece.count(b"\n") + (piece[-1:] != b"\n") > count
        if has_breaks and self.dialect.may_hide_rows(piece, width):
            return None
        rows = Rows(np.arange(first, first + count), arrays)
        if blank_rows(arrays.values()) is not None:
            blank = blank_rows(parse(range(width)).values())
            rows = rows if blank is None else rows.keep(pc.invert(blank))
        return rows, count

    def _fit(
        self, cells: list[list[str]], first: int, columns: Sequence[int], width: int
    ) -> Rows:
        """Rows of `width` cells. What lies beyond joins the last cell, as a fault."""
        faults = {}
        for number, row in enumerate(cells, first):
            if len(row) > width and "".join(row[width:]).strip():
                row[width - 1 :] = [self.delimiter.join(row[width - 1 :])]
                faults[number] = OVERLONG
        rows = from_lists(cells, first, columns)
        rows.faults = faults
        return rows


def _line_end(data: bytes, before: int) -> int:
    """Just past the last line end. A final CR may be half of a CRLF, so it waits."""
    return data.rfind(b"\n", 0, before) + 1 or data.rfind(b"\r", 0, before - 1) + 1


def _guess(lines: list[str], known_names: Container[str]) -> str:
    """The delimiter that shows the most known names, or else the most even rows."""
    if len({line.count("\t") for line in lines[:10]}) == 1 and lines[0].count("\t") > 9:
        return "\t"

    def merit(delimiter: str) -> tuple[int, int, int]:
        try:
            rows = [row for row in csv.reader(lines, delimiter=delimiter) if row[1:]]
        except csv.Error:
            rows = []
        if not rows:
            return 0, 0, delimiter == ","
        known = max(sum(cell in known_names for cell in row) for row in rows)
        width, count = Counter(map(len, rows)).most_common(1)[0]
        return known if known > 1 else 0, count, width

    return max(DELIMITERS, key=merit)
