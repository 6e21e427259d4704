"""A recipe's stages in order, on one batch of documents, the cheap ones first.

A document's `fate` is null for as long as it may give an event.
"""

from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.coding.corpus import Corpus
from cellday.coding.detecting import Detector
from cellday.coding.documents import joined
from cellday.coding.findings import Finding, distinct
from cellday.coding.lookup import PLACE_SCHEMA
from cellday.coding.recipe import TEXT_FIELDS, Recipe
from cellday.coding.selecting import Mask, as_mask, has_keyword, is_selected
from cellday.coding.sentences import cleaned

FATES = {
    "broken": "broken, or without text",
    "not_selected": "not selected",
    "language": "in a language that the recipe cannot read",
    "no_protest": "no protest report",
    "in_passing": "with a protest only in passing",
    "denied": "with a protest that was denied or cancelled",
    "planned": "with a protest still to come",
    "recalled": "with a protest that is only recalled",
    "no_place": "without a place",
    "other_country": "in another country",
    "no_date": "without a date",
    "coded": "coded",
}
EVENT_SCHEMA = pa.schema(
    [
        ("number", pa.int64()),
        ("date", pa.date32()),
        *PLACE_SCHEMA,
        ("confidence", pa.float64()),
        *((name, pa.string()) for name in ("type", "phrase")),
        *((name, pa.string()) for name in ("document_id", "url", "text")),
    ]
)
_LONGEST_PHRASE = 300

Find = Callable[[pa.Table], list[list[Finding]]]


class Coder:
    """Screens documents as they are read, and later turns those left into events."""

    def __init__(self, recipe: Recipe, keep_unplaced: bool, detects: bool) -> None:
        self.recipe, self.keep_unplaced, self.detects = recipe, keep_unplaced, detects
        self.detector, self.corpus = Detector(recipe.detect), Corpus()

    def screened(self, documents: pa.Table) -> pa.Table:
        """The documents with their `text`, and the columns of `Detector.judge`."""
        text = joined(documents, self.recipe.fields)
        clean_texts = cleaned(text)
        self.corpus.add(clean_texts, documents)
        fate = pa.nulls(len(documents), pa.string())
        fate = _decide(fate, as_mask(text.is_null()), "broken")
        fate = _decide(
            fate, ~is_selected(documents, self.recipe.select), "not_selected"
        )
        columns = {"text": text, "clean_text": clean_texts, "fate": fate}
        if self.detects:
            columns |= self._detected(documents, clean_texts, fate)
        else:
            columns["phrase"] = pa.nulls(len(documents), pa.string())
            columns["confidence"] = pa.array(np.ones(len(documents)))
        return _with(documents, **columns)

    def _detected(
        self, documents: pa.Table, clean_texts: pa.Array, fate: pa.Array
    ) -> dict[str, pa.Array]:
        settings = self.recipe.detect
        texts = pc.if_else(fate.is_null(), clean_texts, "")
        is_hinted = has_keyword(documents, settings.hints)
        is_headline = as_mask(pc.equal(texts, cleaned(_column(documents, "title"))))
        judged = self.detector.judge(texts, is_hinted, is_headline)
        found = {name: _column(judged, name) for name in judged.column_names}
        is_tagged = has_keyword(documents, settings.keywords)
        # A tag makes a report of the whole text, whatever the lexicon made of it.
        is_overruled = is_tagged & as_mask(found["fate"].is_valid())
        return found | {
            "fate": pc.coalesce(fate, pc.if_else(is_tagged, None, found["fate"])),
            "confidence": pc.if_else(is_overruled, 0.5, found["confidence"]),
            "roles": pc.if_else(is_overruled, None, found["roles"]),
            "is_tagged": pa.array(is_tagged),
        }

    def coded(self, documents: pa.Table, find: Find) -> tuple[pa.Table, pa.Table]:
        """Screened documents, each now with a fate, and their events."""
        # A model is spared the reports that a cheap search leaves without a place.
        is_model_last = not (
            self.keep_unplaced or "entities" in self.recipe.place.sources
        )
        if not is_model_last:
            documents = self._confirmed(documents)
        rows = np.flatnonzero(_is_open(documents))
        found = find(documents.take(rows)) if len(rows) else []
        fates, kept = documents["fate"].to_pylist(), {}
        for row, findings in zip(rows.tolist(), found, strict=True):
            fates[row], kept[row] = self._settled(distinct(findings))
        documents = _with(documents, fate=pa.array(fates, pa.string()))
        documents = self._with_losses(documents, dict(zip(kept, found, strict=True)))
        if is_model_last and self.recipe.detect.model:
            documents = self._confirmed(documents)
            is_open = _is_open(documents)
            kept = {row: findings for row, findings in kept.items() if is_open[row]}
        documents = _with(documents, fate=documents["fate"].fill_null("coded"))
        return documents, _events(documents, kept)

    def _with_losses(
        self, documents: pa.Table, findings: dict[int, list[Finding]]
    ) -> pa.Table:
        """An extractor's unwritten answers become `phrase`, and `loss` says why."""
        losses: list[str | None] = [None] * len(documents)
        phrases = documents["phrase"].to_pylist()
        for row, own in findings.items():
            lost = [one for one in own if not (one.place and one.date)]
            answers = [one.answer for one in lost if one.answer]
            if answers and not self.keep_unplaced:
                losses[row] = "no_date" if lost[0].place else "no_place"
                phrases[row] = "; ".join(answers)
        loss, phrase = (pa.array(one, pa.string()) for one in (losses, phrases))
        return _with(documents, loss=loss, phrase=phrase)

    def _confirmed(self, documents: pa.Table) -> pa.Table:
        """The documents after the model's test, with its probability as confidence."""
        settings = self.recipe.detect
        if not settings.model:
            return documents
        is_asked = _is_open(documents) & ~as_mask(_column(documents, "is_tagged"))
        confidence = np.array(documents["confidence"].to_numpy())
        texts = _column(documents, "clean_text").filter(is_asked)
        confidence[is_asked] = self.detector.probabilities(texts)
        fails = is_asked & (confidence < settings.least_probability)
        fate = _decide(_column(documents, "fate"), fails, "no_protest")
        return _with(documents, fate=fate, confidence=pa.array(confidence))

    def _settled(self, findings: list[Finding]) -> tuple[str | None, list[Finding]]:
        """Why a document gives no whole event, if so, and the findings to write."""
        if not findings:
            return "no_protest", []
        countries = self.recipe.thin.countries
        inside = [
            one
            for one in findings
            if not (countries and one.place and one.place["country"] not in countries)
        ]
        if whole := [one for one in inside if one.place and one.date]:
            return None, inside if self.keep_unplaced else whole
        fate = "no_date" if any(one.place for one in inside) else "no_place"
        return fate if inside else "other_country", inside * self.keep_unplaced


def _column(table: pa.Table, name: str) -> pa.Array:
    return table[name].combine_chunks()


def _with(table: pa.Table, **columns: pa.Array) -> pa.Table:
    return pa.table(dict(zip(table.column_names, table.columns, strict=True)) | columns)


def _is_open(documents: pa.Table) -> Mask:
    return as_mask(_column(documents, "fate").is_null())


def _decide(fates: pa.Array, flags: Mask, fate: str) -> pa.Array:
    """The fates, with `fate` for the flagged documents that had none."""
    return pc.coalesce(fates, pc.if_else(pa.array(flags), fate, None))


def _events(documents: pa.Table, findings: dict[int, list[Finding]]) -> pa.Table:
    rows = np.array([row for row, own in findings.items() for _ in own], np.int64)
    flat = [one for own in findings.values() for one in own]
    sources = documents.take(rows)
    own = pa.Table.from_pylist(
        [(one.place or {}) | one._asdict() for one in flat], EVENT_SCHEMA
    )
    return _with(
        own,
        number=sources["number"],
        confidence=pc.round(pc.multiply(own["confidence"], sources["confidence"]), 3),
        phrase=pc.utf8_slice_codeunits(own["phrase"], 0, _LONGEST_PHRASE),
        document_id=sources["id"],
        url=sources["url"],
        text=joined(sources, TEXT_FIELDS),
    )
