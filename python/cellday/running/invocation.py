"""Starts dbt in this process, quietly, with everything that it writes in one folder."""

import contextlib
import filecmp
import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner

from cellday.common.folders import cache_folder, project_folder
from cellday.errors import InputError
from cellday.running.progress import Progress

_PARSE_FILE = "partial_parse.msgpack"


def run_models(
    build: Path, selection: Sequence[str], target: str, verbose: bool
) -> None:
    """Build the selected models into the database in `build`, the working folder."""
    project = project_folder()
    identity = hashlib.sha256(f"{project} {target}".encode()).hexdigest()[:16]
    saved_parse = cache_folder() / "dbt" / f"{identity}.msgpack"
    arguments = [
        *("run", *selection, "--target", target),
        *("--project-dir", str(project), "--profiles-dir", str(project)),
        *("--target-path", str(build / target), "--log-path", str(build / target)),
        *("--log-level", "info" if verbose else "none", "--log-level-file", "none"),
        *("--no-write-json", "--no-populate-cache", "--no-send-anonymous-usage-stats"),
    ]
    if saved_parse.exists():
        (build / target).mkdir()
        shutil.copy2(saved_parse, build / target / _PARSE_FILE)
    with _private_environment(), Progress(verbose) as progress:
        outcome = dbtRunner(callbacks=[progress.on_event]).invoke(arguments)
        DuckDBConnectionManager.close_all_connections()
    _keep(build / target / _PARSE_FILE, saved_parse)
    if outcome.exception is not None:
        raise _refusal([str(outcome.exception)]) or outcome.exception
    if not outcome.success:
        results: Any = outcome.result
        messages = [str(each.message) for each in results if each.status == "error"]
        raise _refusal(messages) or RuntimeError("\n".join(messages))


@contextlib.contextmanager
def _private_environment() -> Iterator[None]:
    """Settings meant for the user's own dbt projects do not reach this one."""
    theirs = {key: os.environ.pop(key) for key in list(os.environ) if key[:4] == "DBT_"}
    try:
        yield
    finally:
        os.environ.update(theirs)


def _keep(parsed: Path, saved: Path) -> None:
    """Save dbt's parse of the project, if this run had to make a new one."""
    if parsed.exists() and not (saved.exists() and filecmp.cmp(parsed, saved)):
        saved.parent.mkdir(exist_ok=True)
        handle, copy = tempfile.mkstemp(dir=saved.parent)
        os.close(handle)
        Path(shutil.copyfile(parsed, copy)).replace(saved)


def _refusal(messages: list[str]) -> InputError | None:
    """dbt keeps only an error's text, so bad input is known by the word before it."""
    for message in messages:
        if found := re.search(r"(?ms)(^|Error:?)\s*cellday: (.*)", message):
            # dbt indents the lines of a message by two spaces.
            return InputError(re.sub(r"(?m)^  ", "", found[2]).strip())
        if "Out of Memory Error" in message:
            return InputError("This study needs more memory. Raise --memory-limit.")
    return None
