"""What a recipe's rules or a user's extractor found in one document."""

from datetime import date
from typing import NamedTuple

from cellday.coding.lookup import Located


class Finding(NamedTuple):
    """An event, which may yet lack its place or its day."""

    place: Located | None
    date: date | None
    confidence: float | None
    """Given that the document is a report. The two are multiplied."""
    phrase: str | None
    type: str = "protest"
    answer: str | None = None
    """An extractor's own words, to show if they lead to no place or day."""


def distinct(findings: list[Finding]) -> list[Finding]:
    """The surest finding of each day, place and type, in that order."""
    if len(findings) < 2:
        return findings
    best: dict[tuple[date, str, str], Finding] = {}
    for one in sorted(findings, key=lambda one: -(one.confidence or 0)):
        place = one.place["place_key"] if one.place else ""
        best.setdefault((one.date or date.max, place, one.type), one)
    return [best[key] for key in sorted(best)]
