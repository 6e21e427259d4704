"""An extractor's answers on disk, so that no document is asked about twice."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cellday.errors import InputError

_HEADER = b'{"cellday_answers": 1}\n'


class Answers:
    """A file of JSON Lines that only grows. It is made when the first answer comes."""

    def __init__(self, path: Path, extractor_name: str) -> None:
        self.path, self._name = path, extractor_name
        self._known: dict[str, Any] = {}
        if path.exists() and path.stat().st_size:
            self._load()

    def _load(self) -> None:
        with self.path.open("rb") as file:
            if file.readline(len(_HEADER) + 1).strip() != _HEADER.strip():
                raise InputError(
                    f"{self.path} is not a file of an extractor's answers. Give "
                    "`answers` another path."
                )
            for line in file:
                try:
                    record = json.loads(line)
                except ValueError:  # A run was stopped while it wrote this line.
                    continue
                self._known[record["key"]] = record["events"]

    def key(self, document: Mapping[str, Any]) -> str:
        """Another extractor, or any change to the document, gives another key."""
        text = json.dumps([self._name, document], sort_keys=True, default=str)
        return hashlib.sha256(text.encode()).hexdigest()[:32]

    def __contains__(self, key: str) -> bool:
        return key in self._known

    def __getitem__(self, key: str) -> list[dict[str, Any]]:
        return self._known[key]

    def add(self, answers: Mapping[str, list[dict[str, Any]]]) -> None:
        if not answers:
            return
        lines = [
            json.dumps({"key": key, "events": own}) for key, own in answers.items()
        ]
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as file:
            # The line break comes first, to close a line that was cut short.
            file.write(b"\n" if file.tell() else _HEADER)
            file.write("\n".join(lines).encode())
            file.flush()
            os.fsync(file.fileno())
        self._known |= answers
