"""Tables that wait on disk, and the CSV files that a run leaves."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from cellday.coding.coder import EVENT_SCHEMA
from cellday.coding.documents import joined
from cellday.coding.recipe import TEXT_FIELDS
from cellday.common.geometry import Integers
from cellday.common.spreadsheets import as_text
from cellday.errors import InputError

_EVENT_COLUMNS = (
    *("id", "date", "city", "admin1", "country", "latitude", "longitude", "precision"),
    *("type", "document_id", "url", "text", "confidence", "phrase"),
)
_REJECTED_COLUMNS = ("document_id", "date", "reason", "phrase", "url", "text")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Blames `path` for a failure of the disk."""
    try:
        yield
    except OSError as error:
        raise InputError(
            f"{path} cannot be written: {error.strerror or error}. Choose another path."
        ) from None


@contextmanager
def workspace(result: Path) -> Iterator[Path]:
    """A folder beside the result, since a rename cannot cross disks."""
    with writing(result):
        result.parent.mkdir(parents=True, exist_ok=True)
        folder = tempfile.TemporaryDirectory(prefix=".cellday-", dir=result.parent)
    with folder:
        yield Path(folder.name)


class Spool:
    """Tables that are written to disk once, and can be read many times in order."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._names = folder, (f"{name}{n}.arrow" for n in count())
        self._paths: list[Path] = []

    def add(self, table: pa.Table) -> None:
        path = self._folder / next(self._names)
        options = pa.ipc.IpcWriteOptions(compression="lz4")
        with (
            writing(self._folder.parent),
            pa.ipc.new_stream(str(path), table.schema, options=options) as writer,
        ):
            writer.write_table(table)
        self._paths.append(path)

    def __call__(self) -> Iterator[pa.Table]:
        for path in self._paths:
            with pa.OSFile(str(path)) as file:
                table = pa.ipc.open_stream(file).read_all()
            yield table


def write_events(batches: Iterable[pa.Table], path: Path) -> None:
    def numbered() -> Iterator[pa.Table]:
        written = 0
        for events in batches:
            ids = written + 1 + np.arange(len(events))
            yield events.append_column("id", pa.array(ids))
            written += len(events)

    schema = EVENT_SCHEMA.append(pa.field("id", pa.int64()))
    _write(numbered(), pa.schema(map(schema.field, _EVENT_COLUMNS)), path)


def ledger_of(documents: pa.Table) -> pa.Table:
    """What `write_rejected` needs of documents that have met their fates."""
    # A coded one is listed only for a loss, or if none of its events was written.
    if_coded = documents["loss"].fill_null("thinned_out")
    fates = documents["fate"]
    return pa.table(
        {
            **{name: documents[name] for name in ("number", "date", "phrase", "url")},
            "has_loss": documents["loss"].is_valid(),
            "document_id": documents["id"],
            "reason": pc.if_else(pc.equal(fates, "coded"), if_coded, fates),
            "text": joined(documents, TEXT_FIELDS),
        }
    )


def write_rejected(ledgers: Iterable[pa.Table], written: Integers, path: Path) -> None:
    """The documents whose numbers are not among those `written`, or that had a loss."""
    schema = pa.schema(
        (name, pa.date32() if name == "date" else pa.string())
        for name in _REJECTED_COLUMNS
    )
    rest = (
        each.filter(~np.isin(each["number"], written) | each["has_loss"].to_numpy())
        for each in ledgers
    )
    _write(rest, schema, path)


def _write(tables: Iterable[pa.Table], schema: pa.Schema, path: Path) -> None:
    with csv.CSVWriter(str(path), schema) as writer:
        for table in tables:
            columns = [
                as_text(cells) if cells.type == pa.string() else cells
                for cells in table.select(schema.names).columns
            ]
            writer.write_table(pa.table(columns, schema))
