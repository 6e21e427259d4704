"""One table's cells as text, numbers and dates.

What a cell means can hang on the whole file, as `03/04/2020` does. The file is gone
through a second time only when such a cell turns up.
"""

import datetime
from collections import Counter
from functools import cached_property

import pyarrow as pa
import pyarrow.compute as pc

from cellday.common.spreadsheets import without_apostrophes
from cellday.errors import InputError
from cellday.reading import dates, spelling, values
from cellday.reading.containers.grid import Rows, as_text
from cellday.reading.fields import Fields
from cellday.reading.options import ReadOptions
from cellday.reading.table import Table


class Cells:
    """Reads a table's columns by the conventions of its file."""

    def __init__(self, table: Table, fields: Fields, options: ReadOptions) -> None:
        self.table = table
        own = table.format.missing
        # A word such as Unknown may be retyped; a short mark such as NA may not.
        retyped = [
            at
            for word in own
            if word[3:]
            for at in (word.upper(), word.lower(), f"{word}.")
        ]
        self.marks = (*spelling.MISSING_MARKS, *own, *retyped)
        self.date_format = options.date_format or table.format.date_format
        self.date_orders: dict[tuple[int, ...], str] = {}
        self._event_dates = tuple(
            fields[name][0]
            for name in ("date", "end_date")
            if len(fields.get(name, ())) == 1
        )
        self._coordinates = {*fields.get("latitude", ()), *fields.get("longitude", ())}
        self._is_excel: dict[int, bool] = {}
        self._counts: dict[int, Counter[str]] = {}

    def text(self, rows: Rows, index: int, marks: tuple[str, ...] = ()) -> pa.Array:
        """Trimmed text, null when blank or one of `marks`, by default the format's."""
        text = as_text(rows.columns[index])
        # One name such as 'Asir must not send a whole column through a pattern.
        if (is_marked := pc.starts_with(text, "'")).true_count:
            unmarked = without_apostrophes(text.filter(is_marked))
            text = pc.replace_with_mask(text, is_marked, unmarked)
        return values.without_marks(text, marks or self.marks)

    def number(self, rows: Rows, index: int, is_count: bool = False) -> pa.Array:
        """Numbers, null where the cell holds none."""

        def convert(text: str) -> float | None:
            found = spelling.number_readings(text)
            if len(set(found.values())) < 2:
                return next(iter(found.values()), None)
            whole = [each for each in found.values() if each.is_integer()]
            if is_count and len(whole) == 1:
                return whole[0]
            return found[self._decimal_mark(index, text)]

        cells = self.text(rows, index)
        has_thousands = (
            is_count and pc.match_substring_regex(cells, r"\.\d{3}$").true_count
        )
        if self._may_cast(rows.columns[index], cells) and not has_thousands:
            try:
                numbers = cells.cast(pa.float64())
                return pc.if_else(pc.is_finite(numbers), numbers, None)
            except pa.ArrowInvalid:
                pass
        return values.per_distinct(cells, convert, pa.float64())

    def date(self, rows: Rows, columns: tuple[int, ...]) -> pa.Array:
        """Dates from one column, or from year, month and day. Null where bad."""
        if len(columns) == 3:
            parts = [as_text(rows.columns[index]) for index in columns]
            joined = pc.binary_join_element_wise(*parts, "\t")
            return values.per_distinct(joined, _from_parts, pa.date32())
        cells = rows.columns[columns[0]]
        if pa.types.is_date(cells.type) or pa.types.is_timestamp(cells.type):
            cells = cells.cast(pa.date32())
        coded = cells.dictionary_encode()
        text = as_text(coded.dictionary)
        if len(text) > 5000 and not self.date_format:
            text = _without_times(text)
        days = values.per_distinct(
            text, lambda each: self._day(each, columns[0]), pa.date32()
        )
        return days.take(coded.indices)

    def counts(self, index: int) -> Counter[str]:
        """How often each text stands in a column, over the whole file."""
        if index not in self._counts:
            counts = self._counts[index] = Counter()
            for rows in self.table.rows([index]):
                tally = _without_times(as_text(rows.columns[index])).value_counts()
                texts, numbers = (tally.field(place).to_pylist() for place in (0, 1))
                counts.update(dict(zip(texts, numbers, strict=True)))
        return self._counts[index]

    def holds_country_codes(self, index: int) -> bool:
        """Whether NA in this column can be Namibia rather than a blank."""
        if "NA" in self.table.format.missing:
            return False
        others = [text for text in self.counts(index) if text not in self.marks]
        return 2 * sum(len(text) == 2 for text in others) >= len(others)

    def _day(self, text: str, index: int) -> datetime.date | None:
        if self.date_format and (day := dates.parse_with(self.date_format, text)):
            return day
        if dates.is_open_number(text) and not self._counts_as_excel(index):
            return None
        found = dates.readings(text)
        if not found or dates.ANY_ORDER in found:
            return found.get(dates.ANY_ORDER)
        if self.date_format and self.date_format not in dates.DAY_ZEROS:
            return found.get(dates.order_of(self.date_format))
        return found.get(self._order(index))

    def _counts_as_excel(self, index: int) -> bool:
        if index not in self._is_excel:
            name = self.table.grid.name
            self._is_excel[index] = dates.counts_as_excel(name, self.counts(index))
        return self._is_excel[index]

    def _order(self, index: int) -> str:
        columns = tuple(dict.fromkeys((*self._event_dates, index)))
        if columns not in self.date_orders:
            counts = sum(map(self.counts, columns), Counter[str]())
            if self.table.grid.kind == "xlsx":
                dates.check_half_converted(self.table.grid.name, counts)
            self.date_orders[columns] = dates.decide_order(
                self.table.grid.name, counts, self.table.format.date_order
            )
        return self.date_orders[columns]

    def _may_cast(self, cells: pa.Array, text: pa.Array) -> bool:
        """Whether a point can only be a decimal point here."""
        if cells.type != pa.string() or self.table.grid.kind not in ("csv", "tsv"):
            return True
        return not pc.match_substring(text, ".").true_count or self._usual_mark != ","

    def _decimal_mark(self, index: int, text: str) -> str:
        """The mark by which to read the likes of `1,234`."""
        if index in self._coordinates:
            return "," if "," in text else "."
        if mark := self._usual_mark:
            return mark
        if "." in text:
            return "."
        if getattr(self.table.grid, "delimiter", None) == ",":
            return "."
        if mark := spelling.decimal_mark(self.counts(index)):
            return mark
        raise InputError(
            f"{self.table.grid.name}: '{text}' in column '{self.table.names[index]}' "
            "may have a decimal comma or a thousands separator. Save the column "
            "without thousands separators and with a decimal point."
        )

    @cached_property
    def _usual_mark(self) -> str | None:
        body = self.table.grid.head[self.table.skip :]
        return spelling.decimal_mark(cell for row in body for cell in row)


def _without_times(text: pa.Array) -> pa.Array:
    """Cut off times, which would make every row a distinct value."""
    return pc.replace_substring_regex(
        text, r"[T ]\d\d?:\d\d[\d:.]*(Z|[+-][\d:]+| ?[AP]M)?$", ""
    )


def _from_parts(joined: str) -> datetime.date | None:
    year, *others = map(_whole, joined.split("\t"))
    found = dates.readings("-".join([year, *others])) if len(year) == 4 else {}
    return found.get(dates.ANY_ORDER)


def _whole(text: str) -> str:
    """Plain digits for a whole number however it is shown, such as `2,020` or `6,0`."""
    numbers = filter(float.is_integer, spelling.number_readings(text).values())
    return f"{number:.0f}" if (number := max(numbers, default=0)) else text
