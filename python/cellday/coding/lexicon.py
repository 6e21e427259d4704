"""A lexicon: event words, and weighted patterns that score a text."""

import re
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pydantic

from cellday.coding.recipe import OneOrMore
from cellday.coding.selecting import Mask, as_mask
from cellday.common.geometry import Floats
from cellday.common.settings import Settings, read_settings

_TERM = re.compile(r"<(\w+)>")
_GAP = re.compile(r" ~(\d+) ")
_HASHTAG_WORDS = 4


class Evidence(Settings):
    """A weight, earned once by a text that has any of the patterns."""

    weight: float
    patterns: OneOrMore[str] = pydantic.Field(min_length=1)


class Lexicon(Settings):
    """Patterns are regular expressions over lower-case words.

    `<name>` stands for any of `terms[name]`, and ` ~3 ` for a gap of up to three words
    of one sentence. Arrow runs them, in a time that is linear in the text.
    """

    terms: dict[str, OneOrMore[str]] = pydantic.Field(default_factory=dict)
    event_words: OneOrMore[str] = pydantic.Field(min_length=1)
    ignore: OneOrMore[str] = ()
    evidence: dict[str, Evidence] = pydantic.Field(default_factory=dict)

    @pydantic.model_validator(mode="after")
    def _check_patterns(self) -> Self:
        groups = [each.patterns for each in self.evidence.values()]
        for patterns in (*self.terms.values(), self.event_words, self.ignore, *groups):
            for pattern in patterns:
                try:
                    _matches(pa.array([""]), self._expand((pattern,)))
                except (pa.ArrowInvalid, RecursionError) as error:
                    raise ValueError(f"'{pattern}' is no pattern: {error}") from None
        try:
            self._event_word  # noqa: B018
        except re.error as error:
            raise ValueError(f"event_words: {error}") from None
        return self

    def _expand(self, patterns: tuple[str, ...]) -> str:
        def term(found: re.Match[str]) -> str:
            if found[1] not in self.terms:
                raise ValueError(f"{found[0]} is not among `terms`")
            return self._expand(self.terms[found[1]])

        pattern = "|".join(patterns).replace(" | ", "|")
        pattern = _GAP.sub(r",? (?:[^ .!?\\n]+ ){0,\1}", pattern)
        return f"(?:{_TERM.sub(term, pattern)})"

    def _whole(self, patterns: tuple[str, ...]) -> str:
        return rf"\b{self._expand(patterns)}\b"

    @cached_property
    def _event_word(self) -> re.Pattern[str]:
        return re.compile(self._whole(self.event_words))

    def scores(self, texts: pa.Array) -> Floats:
        """The sum of each clean text's evidence; NaN for one with no event word."""
        # A stop after an initial or a title does not end a sentence.
        texts = pc.replace_substring_regex(
            pc.utf8_lower(texts), r"\b([a-z]|mrs?|ms|dr|st|gov)\.", r"\1"
        )
        if self.ignore:
            texts = pc.replace_substring_regex(texts, self._whole(self.ignore), "_")
        has_word = _matches(texts, self._whole(self.event_words))
        texts = texts.filter(has_word)
        scores = np.where(has_word, 0.0, np.nan)
        for evidence in self.evidence.values():
            is_found = _matches(texts, self._whole(evidence.patterns))
            scores[has_word] += evidence.weight * is_found
        return scores

    def positions(self, text: str) -> list[int]:
        """Where the event words of a clean text start."""
        return [found.start() for found in self._event_word.finditer(text.lower())]


def load_lexicon(path: Path) -> Lexicon:
    return read_settings(Lexicon, path)


def _matches(texts: pa.Array, pattern: str) -> Mask:
    return as_mask(pc.match_substring_regex(texts, pattern))


def cleaned(texts: pa.Array) -> pa.Array:
    """Texts without links and account names, and with hashtags as their words."""
    texts = pc.replace_substring_regex(texts, r"https?://\S+|^RT @\w+:|@\w+", "")
    for _ in range(_HASHTAG_WORDS - 1):
        texts = pc.replace_substring_regex(texts, r"(#[A-Z]*[a-z]+)([A-Z])", r"\1 #\2")
    for old, new in (("#", ""), ("’", "'"), ("&amp;", "&")):
        texts = pc.replace_substring(texts, old, new)
    return pc.replace_substring_regex(texts, r"[\t\r\p{Z}]{2,}|[\t\r\x{a0}]", " ")
