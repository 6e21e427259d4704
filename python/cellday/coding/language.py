"""Which texts are in another language than the one that a recipe reads."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from cellday.coding.selecting import Mask, as_mask

# Words that other languages lack. They spare most English texts the identifier.
_PLAINLY_ENGLISH = (
    r"(?i)\b(the|and|with|that|this|from|have|you|are|were|what|against"
    r"|protesters|rioters|demonstrators)\b"
)
_MOST_CHARACTERS = 400
# In log-likelihood. Short English texts full of names lose by less than this.
_LEAST_LEAD = 12


def is_foreign(texts: pa.Array, language: str) -> Mask:
    """Which texts are clearly not in `language`, an ISO 639-1 code."""
    texts = pc.utf8_slice_codeunits(texts, 0, _MOST_CHARACTERS)
    found = np.ones(len(texts), bool)
    if language == "en":
        found = ~as_mask(pc.match_substring_regex(texts, _PLAINLY_ENGLISH))
    doubtful = texts.filter(found).dictionary_encode()
    answers = [_is_other(text, language) for text in doubtful.dictionary.to_pylist()]
    found[found.copy()] = np.array(answers, bool)[doubtful.indices.to_numpy()]
    return found


def _is_other(text: str, language: str) -> bool:
    import py3langid

    text = text.lower()
    best, score = py3langid.classify(text)
    # Nigerian Pidgin has English words, and wins on many English headlines.
    if best == language or (best, language) == ("pcm", "en"):
        return False
    return bool(score - dict(py3langid.rank(text)).get(language, score) > _LEAST_LEAD)
