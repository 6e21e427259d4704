"""Texts made plain, and cut into the sentences that are judged one by one."""

import pyarrow as pa
import pyarrow.compute as pc

_HASHTAG_WORDS = 4
# Initials, titles, months and the short forms of US states.
_SHORT_FORMS = (
    r"[A-Z]|Mrs?|Ms|Dr|St|Mt|Ft|Gov|Sen|Reps?|Gen|Lt|Sgt|Rev|No|vs|Jan|Feb|Aug|Sept?"
    r"|Oct|Nov|Dec|Ky|Va|Ga|Pa|Mo|Md|Ore|Calif|Minn|Wis|Fla|Ill|Mich|Colo|Ariz|Tenn"
)
_KEPT_SPACE = "\x01"


def cleaned(texts: pa.Array) -> pa.Array:
    """Texts without links and account names, and with hashtags as their words."""
    texts = pc.replace_substring_regex(texts, r"https?://\S+|^RT @\w+:|@\w+", "")
    for _ in range(_HASHTAG_WORDS - 1):
        texts = pc.replace_substring_regex(texts, r"(#[A-Z]*[a-z]+)([A-Z])", r"\1 #\2")
    for old, new in (("#", ""), ("’", "'"), ("&amp;", "&"), ("\r\n", "\n")):
        texts = pc.replace_substring(texts, old, new)
    return pc.replace_substring_regex(texts, r"[\t\r\p{Z}]{2,}|[\t\r\x{a0}]", " ")


def first_lines(clean_texts: pa.Array, most_characters: int) -> pa.Array:
    starts = pc.utf8_slice_codeunits(clean_texts, 0, most_characters)
    return pc.list_element(pc.split_pattern(starts, "\n"), 0)


def as_lines(clean_texts: pa.Array) -> pa.Array:
    """One sentence to a line. Only spaces change, so offsets hold in both forms.

    A clause after "but" or a semicolon has its own line too, since it often says the
    opposite: "Boise saw no protests, but hundreds marched in Denver."
    """
    texts = clean_texts
    for pattern, replacement in (
        (r"([a-z,])\n([a-z])", r"\1 \2"),  # Text that was wrapped to a width.
        (r"( (?:in|at|on|of|to|the|and|near|across|through)|,)\n(\S)", r"\1 \2"),
        (rf"\b({_SHORT_FORMS})\. ", rf"\1.{_KEPT_SPACE}"),
        (r"""([.!?]["'”)]*) (["'“‘]?[\p{Lu}\d])""", "\\1\n\\2"),
        (r"(;) |(,) (but|while|whereas|although|though)\b", "\\1\\2\n\\3"),
    ):
        texts = pc.replace_substring_regex(texts, pattern, replacement)
    return pc.replace_substring(texts, _KEPT_SPACE, " ")
