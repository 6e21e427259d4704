"""What a lexicon's reading of each sentence makes of the whole story."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from cellday.coding.lexicon import Lexicon
from cellday.coding.selecting import Mask, as_mask
from cellday.coding.sentences import as_lines, first_lines
from cellday.common.geometry import Floats, Integers

# What a line of a report is good for.
UNUSED, BACKGROUND, REPORTING = range(3)

# News tells what happened in its headline and first sentences. A text that is not
# much longer than those, such as a summary or a tweet, is all opening.
_OPENING_CHARACTERS, _SHORT_CHARACTERS = 400, 800
_LEAD_LINES = 2
# The sentence that gives the day comes this early, and may score this much too little.
_NEWS_CHARACTERS, _DAY_SLACK = 3000, 1
# A long text needs this many signs that a protest is its subject. See `_signs`.
_LEAST_SIGNS, _OFF_SUBJECT_SIGNS = 3, 2
_MOST_REPORTING_LINES, _LEAST_EVENT_SHARE = 3, 0.15
_QUOTATION = r"""["“”]|(^| )['‘]\pL|\b(said|says)\b"""
# As much as a day or a place earns in the built-in lexicon.
_HINT_WEIGHT = 1
# A headline that tells news earns as much as any clear sign that something happened.
_HEADLINE_WEIGHT = 2
# The score at which confidence is a half, and the step that multiplies its odds by e.
_EVEN_SCORE, _SCORE_STEP = 3, 2


class Lines:
    """The sentences of some texts in one run, with what the lexicon sees in each."""

    def __init__(
        self, lexicon: Lexicon, clean_texts: pa.Array, is_headline: Mask
    ) -> None:
        self.texts, self.weights = as_lines(clean_texts), lexicon.weights
        lists = pc.split_pattern(self.texts, "\n")
        self.lines, self.offsets = lists.flatten(), lists.offsets.to_numpy()
        self.owner = pc.list_parent_indices(lists).to_numpy()
        lengths = pc.utf8_length(self.lines).to_numpy().astype(np.int64)
        self.is_filled = lengths > 0
        self.is_lead = self._total_before(self.is_filled.astype(np.int64)) < _LEAD_LINES
        self.is_short = pc.utf8_length(self.texts).to_numpy() <= _SHORT_CHARACTERS
        self.starts = self._total_before(lengths + 1)
        self.is_opening = self.starts < _OPENING_CHARACTERS
        self.is_opening |= self.is_short[self.owner]
        self.seen = lexicon.read(self.lines, self.is_opening | self.is_lead)
        self.scores = self.seen.evidence @ self.weights
        self.headline = lexicon.read_headlines(
            first_lines(clean_texts, _OPENING_CHARACTERS), is_headline | ~self.is_short
        )
        # Most headlines that name a protest come after it, and do not say how long.
        self.is_mention = is_headline & self.headline.is_no_news

    def judged(self, least_score: float | None, is_hinted: Mask) -> pa.Table:
        """The columns of `Detector.judge`. With no least score, nothing is vetoed."""
        seen = self.seen
        least = -np.inf if least_score is None else least_score
        veto, lead, is_vetoed = self._vetoes()
        is_vetoed &= least_score is not None
        is_live = seen.has_event & ~is_vetoed
        is_opening = self.is_opening & ~is_vetoed
        is_strong = is_live & (self.scores >= least)

        pooled = seen.evidence & is_opening[:, None]
        score = np.logical_or.reduceat(pooled, self.offsets[:-1]) @ self.weights
        score += _HINT_WEIGHT * is_hinted + _HEADLINE_WEIGHT * self.headline.is_news
        opens = (score >= least) & self._any(is_live & is_opening) & ~self.is_mention
        # News leads with the event, or says on which day it was. Comment seldom does.
        is_dated = is_live & seen.is_recent & (self.scores >= least - _DAY_SLACK)
        is_dated &= self.starts < _NEWS_CHARACTERS
        is_comment = self._is_comment()
        is_main = seen.is_main | self.headline.is_news[self.owner]
        is_news = self._any(is_strong & self.is_lead & is_main) & ~is_comment
        is_news |= self._any(is_dated)
        spare = self._signs(is_live, is_dated, veto, least) + is_hinted - _LEAST_SIGNS
        spare -= _OFF_SUBJECT_SIGNS * is_comment
        passes = np.where(self.is_short, opens, is_news & (spare >= 0))
        score = np.where(self.is_short, score, max(least, 0) + spare)
        if least_score is None:
            passes = self._any(is_live)

        best = self._best(np.where(is_live, self.scores, -np.inf))
        is_refused = (veto[lead] != "") & self._any(is_vetoed) & ~passes
        is_aside = self._any(is_strong) & (self.is_mention | ~self.is_short)
        fate = np.select(
            [is_refused, is_aside], [veto[lead], "in_passing"], "no_protest"
        )
        is_reporting = is_strong | (is_live & is_opening)
        roles = np.select(
            [is_reporting, is_opening | is_live], [REPORTING, BACKGROUND], UNUSED
        )
        is_told = self._total_before(is_reporting.astype(np.int64)) > 0
        roles[seen.is_background & is_told] = UNUSED
        is_quoted = is_refused | self._any(is_live)
        phrases = pa.array(np.where(is_refused, lead, best), mask=~is_quoted)
        return pa.table(
            {
                "fate": pa.array(fate, pa.string(), mask=passes),
                "confidence": 1 / (1 + np.exp((_EVEN_SCORE - score) / _SCORE_STEP)),
                "phrase": self.lines.take(phrases),
                "lines": self.texts,
                "roles": pa.ListArray.from_arrays(self.offsets, roles.astype(np.int8)),
            }
        )

    def _vetoes(self) -> tuple[NDArray[np.str_], Integers, Mask]:
        """Each line's veto, each text's lead, and the lines whose event is void."""
        seen = self.seen
        is_earlier = seen.has_event & seen.is_earlier & ~self.is_short[self.owner]
        veto = np.where(is_earlier & (seen.veto == ""), "recalled", seen.veto)
        is_recalled = veto == "recalled"
        # The first sentence on the subject tells what kind of story this is.
        lead = self._best(seen.has_event | (is_recalled & self.is_lead))
        # A story of a trial goes on to tell of the riot as though it were news.
        looks_back = (is_recalled & self.is_opening)[lead][self.owner]
        is_vetoed = (veto != "") | (looks_back & ~seen.is_recent)
        return veto, lead, is_vetoed & seen.has_event

    def _is_comment(self) -> Mask:
        """Whether a text says "I" or "we must" before its body has quoted anyone."""
        quotes = as_mask(pc.match_substring_regex(self.lines, _QUOTATION))
        in_body = (quotes & (self.starts > 0)).astype(np.int64)
        is_own = ~quotes & (self._total_before(in_body) == 0)
        return self._any(self.seen.is_personal & is_own)

    def _signs(
        self, is_live: Mask, is_dated: Mask, veto: NDArray[np.str_], least: float
    ) -> Integers:
        """The signs that a long text is about a protest, less those that it is not."""
        is_named = is_live & (self.scores >= least / 2)
        is_off = self.seen.has_event & np.isin(veto, ["planned", "denied"])
        live = self._count(is_live)
        strong = self._count(is_live & (self.scores >= least))
        return (
            np.minimum(strong, _MOST_REPORTING_LINES)
            + is_named[self.offsets[:-1]]  # The headline.
            + self.headline.is_news
            + self._any(is_named & self.is_opening)
            + self._any(is_dated)
            + (live >= _LEAST_EVENT_SHARE * self._count(self.is_filled))
            - (live <= self._count(self.seen.has_event & (veto == "recalled")))
            - _OFF_SUBJECT_SIGNS * self._any(is_off & self.is_opening)
            - _OFF_SUBJECT_SIGNS * self.headline.is_sequel
        )

    def _any(self, flags: Mask) -> Mask:
        return self._count(flags) > 0

    def _total_before(self, values: Integers) -> Integers:
        """For each line, the sum over the earlier lines of its text."""
        totals = np.cumsum(values) - values
        return totals - totals[self.offsets[self.owner]]

    def _count(self, flags: Mask) -> Integers:
        return np.bincount(self.owner[flags], minlength=len(self.texts))

    def _best(self, values: Floats | Mask) -> Integers:
        """Each text's first line with the highest value."""
        return np.lexsort((-values.astype(float), self.owner))[self.offsets[:-1]]
