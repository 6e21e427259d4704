"""Stage 2: which texts report a protest, and in which of their sentences."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.coding import models
from cellday.coding.language import is_foreign
from cellday.coding.lexicon import load_lexicon
from cellday.coding.recipe import Detect, load_recipe
from cellday.coding.selecting import Mask, as_mask
from cellday.coding.sentences import cleaned
from cellday.coding.stories import Lines
from cellday.common.geometry import Floats

# Enough for a long feature, and a bound on the time that one document can take.
_MOST_CHARACTERS = 20_000


class Detector:
    """The cheap test and the costly one, apart so that other stages fit between."""

    def __init__(self, settings: Detect) -> None:
        self.settings = settings
        self.lexicon = load_lexicon(settings.lexicon) if settings.lexicon else None
        self._language = settings.language or (self.lexicon and self.lexicon.language)

    def judge(
        self, clean_texts: pa.Array, is_hinted: Mask, is_headline: Mask
    ) -> pa.Table:
        """The cheap test. `fate` says why a text is no report, and is null for one.

        `lines` is the text with a sentence on each line, and `roles` says what each
        is good for. `phrase` is the sentence that decided. `is_headline` marks the
        texts that are a title and no more.
        """
        clean_texts = pc.utf8_slice_codeunits(clean_texts, 0, _MOST_CHARACTERS)
        is_read = np.zeros(len(clean_texts), bool)
        if self.lexicon:
            is_read = self.lexicon.may_report(clean_texts)
        parts = [self._unread(clean_texts.filter(~is_read))]
        if self.lexicon and is_read.any():
            texts = clean_texts.filter(is_read)
            lines = Lines(self.lexicon, texts, is_headline[is_read])
            parts.append(lines.judged(self.settings.least_score, is_hinted[is_read]))
        order = np.argsort(np.argsort(is_read, kind="stable"))
        judged = pa.concat_tables(parts).take(order)
        if not self._language:
            return judged
        fates = judged["fate"].combine_chunks()
        # Reports too, since "Protest in Berlin" starts a German headline as well.
        is_other = is_foreign(clean_texts, self._language)
        return judged.set_column(0, "fate", pc.if_else(is_other, "language", fates))

    def _unread(self, texts: pa.Array) -> pa.Table:
        """Texts with no event word, or all of them if there is no lexicon."""
        fate = pa.scalar("no_protest" if self.lexicon else None, pa.string())
        return pa.table(
            {
                "fate": pa.repeat(fate, len(texts)),
                "confidence": np.full(len(texts), 0.0 if self.lexicon else 1.0),
                "phrase": pa.nulls(len(texts), pa.string()),
                "lines": texts,
                "roles": pa.nulls(len(texts), pa.list_(pa.int8())),
            }
        )

    def probabilities(self, clean_texts: pa.Array) -> Floats:
        """The costly test: the model's probability that each text is a report."""
        settings = self.settings
        assert settings.model
        model = models.classifier(settings.model, settings.hypothesis, settings.label)
        return np.array(model(clean_texts.to_pylist()), float)

    def event_positions(self, clean_text: str) -> list[int]:
        """Where the event words are; failing any, the start of the text."""
        return (self.lexicon.positions(clean_text) if self.lexicon else []) or [0]


def detect(texts: Iterable[str | None], recipe: str | Path = "default") -> Mask:
    """Whether each text reports a protest, by the `detect` stage of a recipe."""
    if isinstance(texts, str):
        raise TypeError("detect takes a list of texts, not one text")
    settings = load_recipe(recipe).detect
    detector = Detector(settings)
    given = [one if isinstance(one, str) else "" for one in texts]
    clean_texts = cleaned(pa.array(given, pa.string()))
    neither = np.zeros(len(given), bool)
    judged = detector.judge(clean_texts, is_hinted=neither, is_headline=neither)
    passes = as_mask(judged["fate"].combine_chunks().is_null())
    if settings.model:
        probabilities = detector.probabilities(clean_texts.filter(passes))
        passes[passes.copy()] = probabilities >= settings.least_probability
    return passes
