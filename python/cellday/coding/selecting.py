"""Stage 1: rules on keywords, section, desk and text."""

import re
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from cellday.coding.documents import joined
from cellday.coding.recipe import Select
from cellday.coding.tags import folded, keywords
from cellday.reading.values import per_distinct

Mask = NDArray[np.bool_]


def as_mask(flags: pa.Array) -> Mask:
    """Flags as a writable array, false for null."""
    return np.array(flags.fill_null(False).to_numpy(zero_copy_only=False))


def is_selected(documents: pa.Table, rules: Select) -> Mask:
    """Which documents pass every rule."""
    tests: dict[str, Callable[[Sequence[str]], Mask]] = {
        "keywords": partial(has_keyword, documents),
        "section": partial(_is_one_of, documents["section"]),
        "desk": partial(_is_one_of, documents["desk"]),
        "text": partial(_has_phrase, documents, rules.text.fields),
    }
    passes = np.ones(len(documents), bool)
    for name, test in tests.items():
        rule = getattr(rules, name)
        if rule.include:
            passes &= test(rule.include)
        if rule.exclude:
            passes &= ~test(rule.exclude)
    return passes


def has_keyword(documents: pa.Table, wanted: Sequence[str]) -> Mask:
    """Which documents have one of these keywords."""
    if not wanted:
        return np.zeros(len(documents), bool)
    return _has_any(documents["keywords"], wanted, keywords)


def _is_one_of(cells: pa.ChunkedArray, wanted: Sequence[str]) -> Mask:
    return _has_any(cells, wanted, lambda cell: {folded(cell)})


def _has_any(
    cells: pa.ChunkedArray, wanted: Sequence[str], values: Callable[[str], set[str]]
) -> Mask:
    keys = set(map(folded, wanted))
    return as_mask(
        per_distinct(
            cells.combine_chunks(), lambda cell: bool(keys & values(cell)), pa.bool_()
        )
    )


def _has_phrase(
    documents: pa.Table, fields: Sequence[str], phrases: Sequence[str]
) -> Mask:
    pattern = "|".join(r"\s+".join(map(re.escape, one.split())) for one in phrases)
    text = joined(documents, fields)
    return as_mask(pc.match_substring_regex(text, pattern, ignore_case=True))
