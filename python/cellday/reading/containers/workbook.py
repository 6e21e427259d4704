"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence

from cellday.errors import InputError
from cellday.reading import limits
from cellday.reading.containers.grid import (
    BATCH_ROWS,
    HEAD_ROWS,
    SPACES,
    Grid,
    Rows,
    cell_text,
    from_lists,
)
from cellday.reading.containers.sources import Source, not_a_table

_DECLARED_END = re.compile(rb'<(?:\w+:)?dimension ref="\w+:([A-Z]+)(\d+)"')
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)><(?!/)')


class Sheet(Grid):
    """Rows of typed cells that are held in memory."""

    def __init__(
        self, name: str, kind: str, sheet: str | None, cells: Sequence[Sequence[object]]
    ) -> None:
        self.name, self.kind, self.sheet, self._cells = name, kind, sheet, cells
        self.description = f"sheet '{sheet}' of a workbook" if sheet else kind
        self.head = [
            [cell_text(cell).strip(SPACES) for cell in row] for row in cells[:HEAD_ROWS]
        ]

    def rows(self, columns: Sequence[int], skip: int, width: int) -> Iterator[Rows]:
        for start in range(skip, len(self._cells), BATCH_ROWS):
            yield from_lists(
                self._cells[start : start + BATCH_ROWS], start + 1, columns
            )


def open_sheets(source: Source, sheet: str | None) -> list[Grid]:
    """The sheet named, or else every visible one."""
    import python_calamine as calamine

    content = source.whole()
    try:
        _check_extent(source.name, content)
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [
            each.name
            for each in book.sheets_metadata
            if each.typ == calamine.SheetTypeEnum.WorkSheet
            and (sheet or each.visible == calamine.SheetVisibleEnum.Visible)
        ]
        return [
            Sheet(
                source.name,
                "xlsx",
                name,
                book.get_sheet_by_name(name, load_merged_cells=False).to_python(
                    skip_empty_area=False
                ),
            )
            for name in choose_sheets(source.name, names, sheet)
        ]
    except (calamine.CalamineError, zipfile.BadZipFile) as error:
        if re.search(rb"word/document|ppt/slides|opendocument\.text", content):
            raise not_a_table(source) from None
        raise InputError(
            f"{source.name} cannot be read as a workbook: {error}. Open it and save "
            "it again, without a password."
        ) from None


def choose_sheets(
    name: str, names: list[str], sheet: str | None, key: str = "sheet"
) -> list[str]:
    """The one of `names` that `sheet` gives by name or number, or all without it."""
    if sheet is None:
        return names
    by_number = {str(number): each for number, each in enumerate(names, 1)}
    choices = by_number | {each.strip().casefold(): each for each in names}
    if chosen := choices.get(sheet.strip().casefold()):
        return [chosen]
    advice = f"Set `{key}` to one of: {', '.join(names)}" if names else "Leave it out."
    raise InputError(f"{name} has no {key} '{sheet}'. {advice}")


def _check_extent(name: str, content: bytes) -> None:
    """A sheet is held as a full rectangle, so one far cell can exhaust memory."""
    if not content.startswith(b"PK"):
        return
    archive = zipfile.ZipFile(io.BytesIO(content))
    for part in archive.namelist():
        if "worksheets" not in part.lower():
            continue
        with archive.open(part) as stream:
            declared = _DECLARED_END.search(stream.read(4096))
        if declared and _cell_count(*declared.groups()) <= limits.SHEET_CELLS:
            continue
        # Formatting stretches the declared extent. Only cells with a value count.
        column, row = b"A", b"1"
        for cell in _FILLED_CELL.finditer(archive.read(part)):
            column, row = max(column, cell[1], key=lambda at: (len(at), at)), cell[2]
        if _cell_count(column, row) > limits.SHEET_CELLS:
            raise InputError(
                f"{name} has a sheet that reaches cell {(column + row).decode()}, past "
                f"the limit of {limits.SHEET_CELLS:,} cells. Delete the unused rows "
                "and columns, or save it as CSV."
            )


def _cell_count(column: bytes, row: bytes) -> int:
    letters = enumerate(reversed(column))
    return int(row) * sum((letter - 64) * 26**place for place, letter in letters)
