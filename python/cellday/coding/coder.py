"""A recipe's stages in order, on one batch of documents, the cheap ones first."""

from collections import Counter

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.coding.dating import event_days
from cellday.coding.detecting import Detector
from cellday.coding.documents import joined
from cellday.coding.lexicon import cleaned
from cellday.coding.placing import PLACE_SCHEMA, Placer
from cellday.coding.recipe import TEXT_FIELDS, Recipe
from cellday.coding.selecting import Mask, as_mask, has_keyword, is_selected

FATES = {
    "broken": "broken, or without text",
    "not_selected": "not selected",
    "no_protest": "no protest report",
    "no_place": "without a place",
    "other_country": "in another country",
    "no_date": "without a date",
    "coded": "coded",
}
EVENT_SCHEMA = pa.schema(
    [
        ("date", pa.date32()),
        *list(PLACE_SCHEMA)[1:],
        *((name, pa.string()) for name in ("document_id", "url", "text")),
    ]
)


class Coder:
    """Turns documents into events, and counts what became of each document."""

    def __init__(self, recipe: Recipe, keep_unplaced: bool) -> None:
        self.recipe, self.keep_unplaced = recipe, keep_unplaced
        self.detector = Detector(recipe.detect)
        self.placer = Placer(recipe.place, self.detector.event_positions)
        self.fates: Counter[str] = Counter(dict.fromkeys(FATES, 0))

    def events(self, documents: pa.Table) -> pa.Table:
        """`EVENT_SCHEMA`: a row for each place and day of each protest report."""
        reports = self._reports(documents)
        # A model is spared the reports that a cheap search leaves without a place.
        is_model_last = not (
            self.keep_unplaced or "entities" in self.recipe.place.sources
        )
        if not is_model_last:
            reports = self._confirmed(reports)
        reports, places = self._placed(reports)
        reports = self._dated(reports, places)
        if is_model_last:
            reports = self._confirmed(reports)
        has_date = _is_filled(_column(reports, "days"))
        has_place = np.isin(reports["row"], places["row"])
        self.fates.update(
            no_place=int((~has_place).sum()),
            no_date=int((has_place & ~has_date).sum()),
            coded=int((has_place & has_date).sum()),
        )
        return _spread(reports, places)

    def _keep(self, documents: pa.Table, is_kept: Mask, fate: str) -> pa.Table:
        self.fates[fate] += int((~is_kept).sum())
        return documents if is_kept.all() else documents.filter(is_kept)

    def _reports(self, documents: pa.Table) -> pa.Table:
        documents = documents.append_column(
            "text", joined(documents, self.recipe.fields)
        )
        has_text = as_mask(_column(documents, "text").is_valid())
        documents = self._keep(documents, has_text, "broken")
        is_wanted = is_selected(documents, self.recipe.select)
        documents = self._keep(documents, is_wanted, "not_selected")
        is_tagged = np.zeros(len(documents), bool)
        if self.recipe.detect.keywords:
            is_tagged = has_keyword(documents, self.recipe.detect.keywords)
        documents = documents.append_column("is_tagged", pa.array(is_tagged))
        clean_texts = cleaned(_column(documents, "text"))
        documents = documents.append_column("clean_text", clean_texts)
        passes = self.detector.passes_lexicon(clean_texts)
        return self._keep(documents, passes | is_tagged, "no_protest")

    def _confirmed(self, reports: pa.Table) -> pa.Table:
        passes = as_mask(_column(reports, "is_tagged"))
        texts = _column(reports, "clean_text").filter(~passes)
        passes[~passes] = self.detector.passes_model(texts)
        return self._keep(reports, passes, "no_protest")

    def _dated(self, reports: pa.Table, places: pa.Table) -> pa.Table:
        settings, published = self.recipe.date, _column(reports, "date")
        if settings.source != "publication":
            # A retweet's "today" is the day of its original.
            published = pc.coalesce(_column(reports, "original_date"), published)
        if settings.source == "text":
            # "A tenth night of protests" in several towns is not ten nights in each.
            rows, counts = np.unique(places["row"], return_counts=True)
            spans = settings.spans & ~np.isin(reports["row"], rows[counts > 1])
            texts, positions = (
                reports["clean_text"].to_pylist(),
                self.detector.event_positions,
            )
            lists = [
                event_days(text, day, positions, has_spans)
                for text, day, has_spans in zip(
                    texts, published.to_pylist(), spans, strict=True
                )
            ]
            days = pa.array(lists, pa.list_(pa.date32()))
        else:
            ends = np.r_[0, np.cumsum(as_mask(published.is_valid()))].astype(np.int32)
            days = pa.ListArray.from_arrays(ends, published.drop_null())
        reports = reports.append_column("days", days)
        if self.keep_unplaced:
            return reports
        return self._keep(reports, _is_filled(days), "no_date")

    def _placed(self, reports: pa.Table) -> tuple[pa.Table, pa.Table]:
        """The reports that go on, each with its `row`, and the places by `row`."""
        places = self.placer.places(reports)
        reports = reports.append_column("row", pa.array(np.arange(len(reports))))
        if not self.keep_unplaced:
            reports = self._keep(
                reports, np.isin(reports["row"], places["row"]), "no_place"
            )
        if countries := self.recipe.thin.countries:
            inside = places.filter(pc.is_in(places["country"], pa.array(countries)))
            abroad = np.setdiff1d(places["row"], inside["row"])
            reports = self._keep(
                reports, ~np.isin(reports["row"], abroad), "other_country"
            )
            places = inside
        return reports, places


def _column(table: pa.Table, name: str) -> pa.Array:
    return table[name].combine_chunks()


def _is_filled(lists: pa.Array) -> Mask:
    return as_mask(pc.greater(pc.list_value_length(lists), 0))


def _spread(reports: pa.Table, places: pa.Table) -> pa.Table:
    """Each report with each of its days and places, or with null where it has none."""
    days = _column(reports, "days")
    dated = pa.table(
        {
            "row": reports["row"].take(pc.list_parent_indices(days)),
            "date": days.flatten(),
        }
    )
    rows = pa.table(
        {
            "row": reports["row"],
            "document_id": reports["id"],
            "url": reports["url"],
            "text": joined(reports, TEXT_FIELDS),
        }
    )
    for part in (dated, places):
        rows = rows.join(part, "row", join_type="left outer", use_threads=False)
    order = [(name, "ascending") for name in ("row", "date", "place_key")]
    return rows.sort_by(order).select(EVENT_SCHEMA.names).cast(EVENT_SCHEMA)
