import pytest

from cellday.reading import EVENT_SCHEMA, ReadOptions, read_events
from cellday.reading.event_types import shared_types


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a file and give its path."""

    def write(content, name="events.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def read(write):
    """The rows read from a path or from content, or only some of their columns."""

    def read(content, *columns, name="events.csv", **options):
        path = write(content, name) if isinstance(content, str | bytes) else content
        options = ReadOptions(**options)
        batches = list(read_events(path, options).batches())
        assert all(batch.schema == EVENT_SCHEMA for batch in batches)
        rows = [row for batch in batches for row in batch.to_pylist()]
        if "type" in columns:
            keys = [(row["type_scheme"], row["source_type"]) for row in rows]
            shared = shared_types(keys, options)
            rows = [row | shared[key] for row, key in zip(rows, keys, strict=True)]
        if not columns:
            return rows
        kept = [
            tuple(
                str(row[name]) if name.endswith("date") and row[name] else row[name]
                for name in columns
            )
            for row in rows
        ]
        return kept if len(columns) > 1 else [value for (value,) in kept]

    return read


@pytest.fixture
def workbook(tmp_path):
    """Write sheets, given as lists of rows by name, and give the file's path."""
    import openpyxl

    def workbook(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "events.xlsx")
        return tmp_path / "events.xlsx"

    return workbook
