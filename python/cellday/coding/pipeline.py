"""A whole run: files of documents in, one file of events out."""

import glob
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
from tqdm import tqdm

from cellday.coding.answers import Answers
from cellday.coding.coder import FATES, Coder, Find
from cellday.coding.documents import DocumentFile, in_large_batches, layout
from cellday.coding.extracting import Extract, Extractor, name_of
from cellday.coding.output import (
    Spool,
    ledger_of,
    workspace,
    write_events,
    write_rejected,
    writing,
)
from cellday.coding.placing import Placer
from cellday.coding.recipe import Recipe, load_recipe
from cellday.coding.rules import Rules
from cellday.coding.thinning import is_complete, thinned
from cellday.common.embedding import require_models
from cellday.common.geometry import Integers
from cellday.errors import InputError
from cellday.reading.containers.grid import read_ahead
from cellday.reading.options import check_date_format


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
    rejected: str | Path | None = None,
    keep_unplaced: bool = False,
    columns: Mapping[str, str] | None = None,
    date_format: str | None = None,
    sheet: str | None = None,
    extract: Extract | None = None,
    batch_size: int = 32,
    answers: str | Path | None = None,
) -> Counts:
    """Code the files into the CSV file `out`, which changes only if all goes well.

    `rejected` is a CSV file for the other documents. `extract` takes the place of the
    recipe's rules, and is called on `batch_size` documents at a time. Its answers
    wait beside `out` until the run ends well, or stay for good in the file `answers`.
    """
    settings = load_recipe(recipe).for_extractor() if extract else load_recipe(recipe)
    paths = _paths([documents] if isinstance(documents, str | Path) else documents)
    named = {"--out": out, "--rejected": rejected, "answers": answers}
    results = _results(paths, named)
    _check(columns or {}, date_format, batch_size)
    for model in settings.models():
        require_models(model)
    needs = _needs(settings, keep_unplaced or bool(extract))
    files = [
        DocumentFile(path, dict(columns or {}), date_format, sheet, needs)
        for path in paths
    ]
    journal = results.pop("answers", results["--out"].with_suffix(".answers.jsonl"))
    stored = Answers(journal, name_of(extract)) if extract else None
    with ExitStack() as stack:
        folders = {
            path: stack.enter_context(workspace(path)) for path in results.values()
        }
        drafts = {name: folders[path] / "draft.csv" for name, path in results.items()}
        coder = Coder(settings, keep_unplaced, detects=not extract)
        run = _Run(coder, drafts["--out"].parent, keeps_ledger=bool(rejected))
        # Every document is read before any is placed, since they settle homonyms.
        run.screen(files)
        placer = Placer(settings.place, coder.corpus, coder.detector.event_positions)
        if extract and stored is not None:
            run.code(Extractor(extract, stored, batch_size, placer).findings)
        else:
            run.code(Rules(settings.date, coder.detector, placer).findings)
        with writing(results["--out"]):
            write_events(run.thinned(), drafts["--out"])
        if rejected:
            with writing(results["--rejected"]):
                write_rejected(run.ledger(), run.written(), drafts["--rejected"])
        for name, path in reversed(results.items()):
            with writing(path):
                drafts[name].replace(path)
    if extract and not answers:
        journal.unlink(missing_ok=True)
    return run.counts


class _Run:
    """Carries batches from stage to stage through the disk, and counts them."""

    def __init__(self, coder: Coder, folder: Path, keeps_ledger: bool) -> None:
        self.coder, self.keeps_ledger = coder, keeps_ledger
        self.documents, self.events, self.ledger = (
            Spool(folder, name) for name in ("documents", "events", "ledger")
        )
        self.counts = Counts(Counter(dict.fromkeys(FATES, 0)))
        self._written = [np.zeros(0, np.int64)]

    def screen(self, files: list[DocumentFile]) -> None:
        read = in_large_batches(batch for file in files for batch in file.batches())
        number = 0
        with tqdm(desc="Reading", unit=" documents", disable=None, leave=False) as bar:
            for documents in read_ahead(read):
                numbers = pa.array(number + np.arange(len(documents)))
                number += len(documents)
                documents = self.coder.screened(
                    documents.append_column("number", numbers)
                )
                if not self.keeps_ledger:
                    self._count(documents)
                    documents = documents.filter(documents["fate"].is_null())
                self.documents.add(documents)
                bar.update(len(numbers))

    def code(self, find: Find) -> None:
        with tqdm(desc="Coding", unit=" documents", disable=None, leave=False) as bar:
            for screened in in_large_batches(self.documents()):
                documents, events = self.coder.coded(screened, find)
                self._count(documents)
                self.counts.events_found += int(is_complete(events).sum())
                self.events.add(events)
                if self.keeps_ledger:
                    self.ledger.add(ledger_of(documents))
                bar.update(len(documents))

    def thinned(self) -> Iterator[pa.Table]:
        for events in thinned(self.events, self.coder.recipe.thin):
            complete = int(is_complete(events).sum())
            self.counts.events_written += complete
            self.counts.unplaced_written += len(events) - complete
            self._written.append(np.unique(events["number"].to_numpy()))
            yield events

    def written(self) -> Integers:
        """The numbers of the documents that have a row among the thinned events."""
        return np.concatenate(self._written)

    def _count(self, documents: pa.Table) -> None:
        for each in documents["fate"].drop_null().value_counts().to_pylist():
            self.counts.documents[each["values"]] += each["counts"]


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


def _results(
    documents: list[Path], named: Mapping[str, str | Path | None]
) -> dict[str, Path]:
    """The files to write, by their options. None may be another, or be read."""
    results: dict[str, Path] = {}
    for option, name in named.items():
        if name is None:
            continue
        path = Path(name).expanduser().resolve()
        suffix = ".jsonl" if option == "answers" else ".csv"
        if path.is_dir() or path.suffix.lower() != suffix:
            raise InputError(
                f"{option} {path}: give a file whose name ends in {suffix}."
            )
        if path.exists() and any(map(path.samefile, documents)):
            raise InputError(
                f"{option} {path} is one of the documents' files. Choose another."
            )
        if path in results.values():
            raise InputError(f"{option} {path} is also --out. Choose another.")
        results[option] = path
    return results


def _check(
    columns: Mapping[str, str], date_format: str | None, batch_size: int
) -> None:
    if batch_size < 1:
        raise InputError(f"batch_size is {batch_size}. Give 1 or more.")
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


def _needs(recipe: Recipe, allows_no_date: bool) -> dict[str, str]:
    """The fields without which the recipe would find nothing."""
    needs = {
        name: f"choose a recipe that does not select by {name}"
        for name in ("keywords", "section", "desk")
        if getattr(recipe.select, name).include
    }
    if not allows_no_date:
        needs["date"] = "add --keep-unplaced to write reports without dates"
    return needs
