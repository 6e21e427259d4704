"""Stage 2: which texts report a protest."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pyarrow as pa

from cellday.coding import models
from cellday.coding.lexicon import cleaned, load_lexicon
from cellday.coding.recipe import Detect, load_recipe
from cellday.coding.selecting import Mask


class Detector:
    """The cheap test and the costly one, apart so that other stages fit between."""

    def __init__(self, settings: Detect) -> None:
        self.settings = settings
        self.lexicon = load_lexicon(settings.lexicon) if settings.lexicon else None

    def passes_lexicon(self, clean_texts: pa.Array) -> Mask:
        if not self.lexicon:
            return np.ones(len(clean_texts), bool)
        least = self.settings.least_score
        return self.lexicon.scores(clean_texts) >= (-np.inf if least is None else least)

    def passes_model(self, clean_texts: pa.Array) -> Mask:
        settings = self.settings
        if not settings.model:
            return np.ones(len(clean_texts), bool)
        model = models.classifier(settings.model, settings.hypothesis, settings.label)
        return np.array(model(clean_texts.to_pylist())) >= settings.least_probability

    def event_positions(self, clean_text: str) -> list[int]:
        """Where the event words are; failing any, the start of the text."""
        return (self.lexicon.positions(clean_text) if self.lexicon else []) or [0]


def detect(texts: Iterable[str | None], recipe: str | Path = "default") -> Mask:
    """Whether each text reports a protest, by the `detect` stage of a recipe."""
    if isinstance(texts, str):
        raise TypeError("detect takes a list of texts, not one text")
    detector = Detector(load_recipe(recipe).detect)
    given = [one if isinstance(one, str) else "" for one in texts]
    clean_texts = cleaned(pa.array(given, pa.string()))
    passes = detector.passes_lexicon(clean_texts)
    passes[passes.copy()] = detector.passes_model(clean_texts.filter(passes))
    return passes
