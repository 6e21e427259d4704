"""Lines of delimited text as cells, without letting a stray quote swallow rows."""

import csv
import itertools
import re
from dataclasses import dataclass

import pyarrow as pa
import pyarrow.compute as pc

from cellday.reading.dates import is_date


@dataclass
class Dialect:
    """A delimiter, and whether quotes mean anything."""

    delimiter: str
    has_quoting: bool = True

    def is_well_quoted(self, piece: bytes) -> bool:
        """Whether every quote that opens a cell closes at that cell's end."""
        ends = rf"\x{ord(self.delimiter):02x}\r\n"
        cell = rf'(?:"(?:[^"]|"")*"| *(?:[^ "{ends}][^{ends}]*)?)'
        pattern = rf"\A{cell}(?:[{ends}]{cell})*\z"
        return pc.match_substring_regex(pa.scalar(piece), pattern).as_py()

    def may_hide_rows(self, piece: bytes, width: int) -> bool:
        """Whether a quote stays open from one full row into another."""
        mark = self.delimiter.encode()
        return any(
            line.count(b'"') % 2
            and min(line.count(mark), after.count(mark)) >= width - 1
            for line, after in itertools.pairwise(piece.splitlines())
        )

    def split(
        self, lines: list[str], limit: int | None = None, may_go_on: bool = False
    ) -> tuple[list[list[str]], int]:
        """Up to `limit` rows, and how many lines they took.

        A quote that does not close where a cell ends is a character like any other.
        With `may_go_on`, a row still open at the last line is left for the next piece.
        """
        rows: list[list[str]] = []
        used = 0
        while used < len(lines) and len(rows) != limit:
            line = lines[used]
            if not self.has_quoting or '"' not in line:
                rows.append(line.rstrip("\r\n").split(self.delimiter))
                used += 1
                continue
            reader = csv.reader(
                (self._close_up(lines[index]) for index in range(used, len(lines))),
                delimiter=self.delimiter,
                skipinitialspace=True,
                strict=True,
            )
            try:
                row: list[str] | None = next(reader)
            except csv.Error as error:
                if may_go_on and "end of data" in str(error):
                    break
                row = None
            if row is None or self._are_rows(lines[used : used + reader.line_num], row):
                rows.append(self._split_loosely(line))
                used += 1
            else:
                rows.append(row)
                used += reader.line_num
        return rows, used

    def _are_rows(self, lines: list[str], joined: list[str]) -> bool:
        """Whether lines that two quotes join are each a full row with its own date."""
        if len(lines) < 2:
            return False
        rows = (self._split_loosely(line) for line in lines if line.strip())
        return all(
            len(row) >= len(joined) > 1 and any(is_date(cell.strip()) for cell in row)
            for row in rows
        )

    def _close_up(self, line: str) -> str:
        """Drop spaces after a closing quote, which a strict reader refuses."""
        if '" ' not in line:
            return line
        return re.sub(rf'(?<!")" +(?=[{re.escape(self.delimiter)}\r\n]|$)', '"', line)

    def _split_loosely(self, line: str) -> list[str]:
        """One line, in which only quotes that wrap a whole cell count."""
        mark = re.escape(self.delimiter)
        cell = rf'(?: *"((?:[^"]|"")*+)" *|([^{mark}]*)){mark}'
        found = re.findall(cell, line.rstrip("\r\n") + self.delimiter)
        return [inside.replace('""', '"') or bare for inside, bare in found]
