"""A whole run: files of documents in, one file of events out."""

import glob
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
from pyarrow import csv
from tqdm import tqdm

from cellday.coding.coder import EVENT_SCHEMA, Coder
from cellday.coding.documents import DocumentFile, layout
from cellday.coding.recipe import Recipe, load_recipe
from cellday.coding.thinning import is_complete, thinned
from cellday.common.embedding import require_models
from cellday.common.spreadsheets import as_text
from cellday.errors import InputError
from cellday.reading.containers.grid import read_ahead
from cellday.reading.options import check_date_format

_COLUMNS = (
    *("id", "date", "city", "admin1", "country", "latitude", "longitude", "precision"),
    *("type", "document_id", "url", "text"),
)


@dataclass
class Counts:
    """What became of the documents, by fate, and of the events that they gave."""

    documents: dict[str, int]
    events_found: int = 0
    events_written: int = 0
    unplaced_written: int = 0


def code(
    documents: Iterable[str | Path] | str | Path,
    recipe: str | Path = "default",
    out: str | Path = "events.csv",
    *,
    keep_unplaced: bool = False,
    columns: Mapping[str, str] | None = None,
    date_format: str | None = None,
    sheet: str | None = None,
) -> Counts:
    """Code the files into the CSV file `out`, which changes only if all goes well."""
    settings, out = load_recipe(recipe), Path(out).expanduser().resolve()
    paths = _paths([documents] if isinstance(documents, str | Path) else documents)
    _check(paths, out, columns or {}, date_format)
    for model in settings.models():
        require_models(model)
    needs = _needs(settings, keep_unplaced)
    files = [
        DocumentFile(path, dict(columns or {}), date_format, sheet, needs)
        for path in paths
    ]
    coder = Coder(settings, keep_unplaced)
    counts = Counts(coder.fates)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        # Beside the result: a rename cannot cross disks, and /tmp may be small.
        with tempfile.TemporaryDirectory(prefix=".cellday-", dir=out.parent) as folder:
            spool, draft = Path(folder, "events.arrow"), Path(folder, "events.csv")
            _spool(files, coder, spool, counts)
            _write(thinned(lambda: _replay(spool), settings.thin), draft, counts)
            draft.replace(out)
    except OSError as error:
        raise InputError(
            f"{out} cannot be written: {error.strerror or error}. Choose another --out."
        ) from None
    return counts


def _paths(names: Iterable[str | Path]) -> list[Path]:
    """Each file once. Patterns are expanded here for shells that do not."""
    paths: dict[Path, Path] = {}
    for name in names:
        path = Path(name).expanduser()
        found = [path] if path.exists() else sorted(map(Path, glob.glob(str(path))))  # noqa: PTH207
        if not found:
            raise InputError(f"There is no file {name}. Check the path.")
        for each in found:
            if each.is_dir():
                raise InputError(
                    f"{each} is a folder. Name its files, as {each}/*.json"
                )
            paths.setdefault(each.resolve(), each)
    return list(paths.values())


def _check(
    paths: list[Path], out: Path, columns: Mapping[str, str], date_format: str | None
) -> None:
    if out.is_dir() or out.suffix.lower() != ".csv":
        raise InputError(f"--out {out}: give a file whose name ends in .csv.")
    if out.exists() and any(map(out.samefile, paths)):
        raise InputError(f"--out {out} is one of the documents' files. Choose another.")
    for field in columns:
        if field not in layout().fields:
            raise InputError(
                f"--column: unknown field '{field}'. Write FIELD=COLUMN; the fields "
                f"are: {', '.join(layout().fields)}"
            )
    try:
        if date_format:
            check_date_format(date_format)
    except ValueError as error:
        raise InputError(f"--date-format: {error}") from None


def _needs(recipe: Recipe, keep_unplaced: bool) -> dict[str, str]:
    """The fields without which the recipe would find nothing."""
    needs = {
        name: f"choose a recipe that does not select by {name}"
        for name in ("keywords", "section", "desk")
        if getattr(recipe.select, name).include
    }
    if not keep_unplaced:
        needs["date"] = "add --keep-unplaced to write reports without dates"
    return needs


def _spool(
    files: list[DocumentFile], coder: Coder, spool: Path, counts: Counts
) -> None:
    """Events wait on disk, since thinning must see them all."""
    with (
        pa.ipc.new_stream(str(spool), EVENT_SCHEMA) as writer,
        tqdm(desc="Coding", unit=" documents", disable=None, leave=False) as bar,
    ):
        for file in files:
            for documents in read_ahead(file.batches()):
                events = coder.events(documents)
                writer.write_table(events)
                counts.events_found += int(is_complete(events).sum())
                bar.update(len(documents))


def _replay(spool: Path) -> Iterator[pa.Table]:
    with pa.OSFile(str(spool)) as file:
        for batch in pa.ipc.open_stream(file):
            yield pa.Table.from_batches([batch])


def _write(batches: Iterable[pa.Table], path: Path, counts: Counts) -> None:
    schema = _rows(EVENT_SCHEMA.empty_table(), 0).schema
    with csv.CSVWriter(str(path), schema) as writer:
        for events in batches:
            writer.write_table(
                _rows(events, counts.events_written + counts.unplaced_written)
            )
            complete = int(is_complete(events).sum())
            counts.events_written += complete
            counts.unplaced_written += len(events) - complete


def _rows(events: pa.Table, rows_before: int) -> pa.Table:
    columns = {
        name: as_text(cells) if cells.type == pa.string() else cells
        for name, cells in zip(events.column_names, events.columns, strict=True)
    }
    columns["id"] = pa.array(rows_before + 1 + np.arange(len(events)))
    columns["type"] = pa.repeat("protest", len(events))
    return pa.table(columns).select(_COLUMNS)
