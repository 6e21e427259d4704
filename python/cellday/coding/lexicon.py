"""A lexicon: event words, and weighted patterns that score a text."""

import re
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pydantic
from numpy.typing import NDArray

from cellday.coding.recipe import Language, OneOrMore
from cellday.coding.selecting import Mask, as_mask
from cellday.common.geometry import Floats
from cellday.common.settings import Settings, read_settings

_TERM = re.compile(r"<(\w+)>")
_INNER_STOP = r"\b([a-z]|mrs?|ms|dr|st|gov)\.|\.(,| \d)"
_GAP = re.compile(r" ~(\d+) ")
_QUOTE = r"""["“”‘#]|\B'|'\B"""
_END_OF_CLAUSE = r"[;?!.](?: |$)| [-–—|]+ |—|^(?:update|wrapup) ?\d*-"


class Evidence(Settings):
    """A weight, earned once by a text that has any of the patterns."""

    weight: float
    patterns: OneOrMore[str] = pydantic.Field(min_length=1)


class Veto(Settings):
    """Words by which a sentence with an event word reports no event of its day.

    Any of `unless` lifts it. In those, `VETO` stands for what `patterns` found.
    """

    reason: Literal["denied", "planned", "recalled"]
    patterns: OneOrMore[str] = pydantic.Field(min_length=1)
    unless: OneOrMore[str] = ()


class Headlines(Settings):
    """How a headline says that an event is happening, and does not just mention it.

    The patterns see it without quotation marks, and `^` and `$` hold at each clause.
    A colon is a clause of its own, `COLON`.
    """

    reports: OneOrMore[str] = pydantic.Field(min_length=1)
    asides: OneOrMore[str] = ()
    """Cut out before `reports` are sought. Each ends its clause, and leaves `_`."""
    needs: OneOrMore[str] = pydantic.Field(min_length=1)
    """One of these must stand somewhere in the headline."""
    never: OneOrMore[str] = ()


class Reading(NamedTuple):
    """What a lexicon sees in some sentences, with a row for each."""

    has_event: Mask
    evidence: Mask
    """A column for each kind of evidence."""
    veto: NDArray[np.str_]
    """The reason of the first veto that holds, or an empty text."""
    is_recent: Mask
    is_earlier: Mask
    is_background: Mask
    is_personal: Mask
    is_main: Mask
    """An event word stands outside the `subordinate` clauses."""


class HeadlineReading(NamedTuple):
    """What a lexicon sees in some headlines. One that it did not read has no flag."""

    is_news: Mask
    is_no_news: Mask
    is_sequel: Mask
    """Its only event is in an aside: "Shops reopen after riots"."""


class Lexicon(Settings):
    """Patterns are regular expressions over lower-case words.

    `<name>` stands for any of `terms[name]`, and ` ~3 ` for a gap of up to three words
    of one sentence. Arrow runs them, in a time that is linear in the text.
    """

    language: Language | None = None
    terms: dict[str, OneOrMore[str]] = pydantic.Field(default_factory=dict)
    event_words: OneOrMore[str] = pydantic.Field(min_length=1)
    ignore: OneOrMore[str] = ()
    read_as: dict[str, OneOrMore[str]] = pydantic.Field(default_factory=dict)
    evidence: dict[str, Evidence] = pydantic.Field(default_factory=dict)
    vetoes: dict[str, Veto] = pydantic.Field(default_factory=dict)
    recent: OneOrMore[str] = ()
    earlier: OneOrMore[str] = ()
    background: OneOrMore[str] = ()
    personal: OneOrMore[str] = ()
    subordinate: OneOrMore[str] = ()
    headlines: Headlines | None = None

    @pydantic.model_validator(mode="after")
    def _check_patterns(self) -> Self:
        groups = [
            *(self.event_words, self.ignore, self.recent, self.earlier),
            *(self.background, self.personal, self.subordinate),
            *self.terms.values(),
            *self.read_as.values(),
            *(each.patterns for each in self.evidence.values()),
            *(each.patterns + each.unless for each in self.vetoes.values()),
            *(self.headlines.model_dump().values() if self.headlines else ()),
        ]
        for patterns in groups:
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
        return rf"(?m)\b{self._expand(patterns)}\b"

    @cached_property
    def _event_word(self) -> re.Pattern[str]:
        return re.compile(self._whole(self.event_words))

    @cached_property
    def weights(self) -> Floats:
        """One for each column of a reading's evidence."""
        return np.array([each.weight for each in self.evidence.values()], float)

    def may_report(self, clean_texts: pa.Array) -> Mask:
        """A quick test that every text with an event word passes."""
        return self._has(pc.utf8_lower(clean_texts), self.event_words)

    def read(self, sentences: pa.Array, is_opening: Mask) -> Reading:
        """The event words, evidence and vetoes in clean sentences.

        Past a text's opening, only the sentences with an event word are read closely.
        """
        texts = pc.utf8_lower(sentences)
        is_read = is_opening | self._has(texts, self.event_words)
        found = self._read_closely(texts.filter(is_read))
        return Reading(*(_spread(one, is_read) for one in found))

    def read_headlines(self, headlines: pa.Array, is_read: Mask) -> HeadlineReading:
        """What the grammar of those clean headlines says. The others get no flag."""
        grammar = self.headlines
        if not (grammar and is_read.any()):
            return HeadlineReading(*np.zeros((3, len(headlines)), bool))
        texts = self._plain(pc.utf8_lower(headlines.filter(is_read)))
        texts = pc.replace_substring_regex(texts, _QUOTE, "")
        texts = pc.replace_substring(texts, ": ", "\nCOLON\n")
        clauses = pc.replace_substring_regex(texts, _END_OF_CLAUSE, "\n")
        main = self._replace(clauses, grammar.asides, "_\n_ ")
        # One by one, since together they outgrow the fast engine's memory.
        is_news = np.any([self._has(main, (one,)) for one in grammar.reports], axis=0)
        is_news &= self._has(clauses, grammar.needs)
        is_news &= ~self._has(clauses, grammar.never)
        named, kept = (self._has(one, self.event_words) for one in (clauses, main))
        found = is_news, ~is_news, named & ~kept & ~is_news
        return HeadlineReading(*(_spread(one, is_read) for one in found))

    def _plain(self, texts: pa.Array) -> pa.Array:
        """Lower-case texts without the other senses of event words."""
        # A stop after an initial or a short form would end a pattern's gap.
        texts = pc.replace_substring_regex(texts, _INNER_STOP, r"\1\2")
        for word, patterns in {"_": self.ignore, **self.read_as}.items():
            texts = self._replace(texts, patterns, word)
        return texts

    def _read_closely(self, texts: pa.Array) -> Reading:
        texts = self._plain(texts)
        has_event = self._has(texts, self.event_words)
        evidence = np.zeros((len(texts), len(self.evidence)), bool)
        for column, each in enumerate(self.evidence.values()):
            evidence[:, column] = self._has(texts, each.patterns)
        reasons = np.full(len(texts), "", "U8")
        for veto in self.vetoes.values():
            holds = (reasons == "") & self._has(texts, veto.patterns)
            found = texts.filter(holds)
            marked = self._replace(found, veto.patterns, "VETO")
            holds[holds.copy()] = ~(
                self._has(found, veto.unless) | self._has(marked, veto.unless)
            )
            reasons[holds] = veto.reason
        is_recent = self._has(texts, self.recent)
        is_earlier = self._has(texts, self.earlier) & ~is_recent
        is_background = self._has(texts, self.background)
        is_personal = self._has(texts, self.personal)
        is_main = self._has(
            self._replace(texts, self.subordinate, "_"), self.event_words
        )
        return Reading(
            has_event,
            evidence,
            reasons,
            is_recent,
            is_earlier,
            is_background,
            is_personal,
            is_main,
        )

    def _has(self, texts: pa.Array, patterns: tuple[str, ...]) -> Mask:
        if not patterns:
            return np.zeros(len(texts), bool)
        return _matches(texts, self._whole(patterns))

    def _replace(
        self, texts: pa.Array, patterns: tuple[str, ...], word: str
    ) -> pa.Array:
        if not patterns:
            return texts
        return pc.replace_substring_regex(texts, self._whole(patterns), word)

    def positions(self, text: str) -> list[int]:
        """Where the event words of a clean text start."""
        return [found.start() for found in self._event_word.finditer(text.lower())]


def load_lexicon(path: Path) -> Lexicon:
    """Checking the patterns is slow, and `detect` may be called for each few texts."""
    return _load(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _load(path: Path, _changed_at: int) -> Lexicon:
    return read_settings(Lexicon, path)


def _spread(part: NDArray[Any], is_present: Mask) -> NDArray[Any]:
    """The rows of `part` where they are present, and blank rows between."""
    whole = np.zeros((len(is_present), *part.shape[1:]), part.dtype)
    whole[is_present] = part
    return whole


def _matches(texts: pa.Array, pattern: str) -> Mask:
    return as_mask(pc.match_substring_regex(texts, pattern))
