"""Which countries a corpus is about, judged from a sample of its documents."""

from collections import Counter

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from cellday.coding.homonyms import Context, meanings
from cellday.coding.lookup import lone_names
from cellday.coding.mentions import MentionFinder
from cellday.places import country_code

_SAMPLE_SIZE = 2000
_MOST_CHARACTERS = 300
_LEAST_CERTAINTY = 0.9
# Documents that name no country, added so that a handful proves little.
_DOUBT = 5


class Corpus:
    """Keeps the texts with the lowest hashes, so their order makes no difference."""

    def __init__(self) -> None:
        self._sample = pd.DataFrame()

    def add(self, clean_texts: pa.Array, documents: pa.Table) -> None:
        """Take in a batch of documents, with what each gives as its own place."""
        texts = pc.utf8_slice_codeunits(clean_texts, 0, _MOST_CHARACTERS)
        own = pc.coalesce(documents["country"], lone_names(documents), "")
        table = pa.table({"text": texts, "own": own})
        rows = table.filter(texts.is_valid()).to_pandas()
        rows.index = pd.Index(pd.util.hash_pandas_object(rows, index=False))
        rows = pd.concat([self._sample, rows])
        self._sample = rows[~rows.index.duplicated()].sort_index().head(_SAMPLE_SIZE)

    def shares(self, finder: MentionFinder) -> dict[str, float]:
        """Each country's part of the documents that name a place beyond doubt."""
        counts: Counter[str] = Counter()
        total = _DOUBT
        for text, own in self._sample.itertuples(index=False):
            named = finder.find(text)
            code = country_code(own) if own else None
            if not code and (town := finder.whole(own, -1)):
                named.insert(0, town)
            countries = {
                one.place.country
                for one in meanings(named, Context(), {})
                if one.certainty >= _LEAST_CERTAINTY
            }
            if code:
                countries.add(code)
            counts.update(countries)
            total += bool(countries)
        return {country: count / total for country, count in counts.items()}
