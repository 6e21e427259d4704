"""The study file: what to score, where, when and by which rules."""

from cellday.study.branches import Source, sources
from cellday.study.loading import (
    GOLD,
    complete,
    is_study_file,
    load_study,
    save_study,
    study_of,
)
from cellday.study.rules import Rule
from cellday.study.schema import DataSet, Dedupe, Study

__all__ = [
    "GOLD",
    "DataSet",
    "Dedupe",
    "Rule",
    "Source",
    "Study",
    "complete",
    "is_study_file",
    "load_study",
    "save_study",
    "sources",
    "study_of",
]
