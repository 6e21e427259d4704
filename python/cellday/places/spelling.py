"""Spellings of a name that differ in nothing that matters come to one key."""

import re
import unicodedata
from collections.abc import Iterator

from anyascii import anyascii

_SHORT_FORMS = {
    "saint": "st",
    "sainte": "st",
    "ste": "st",
    "sankt": "st",
    "mount": "mt",
    "fort": "ft",
    "point": "pt",
    "township": "twp",
    "heights": "hts",
    "hgts": "hts",
    "junction": "jct",
    "centre": "center",
    "ctr": "center",
}
_COMPASS = {"n": "north", "s": "south", "e": "east", "w": "west"}

_UNIT_WORDS_TEXT = """
    county co parish borough census area province prov provincia provincie region
    regione regiao oblast oblasti oblysy voblast voblasts raion rayon krai kray okrug
    state estado governorate gouvernorat muhafazat muhafazah district distrito
    department departement departamento prefecture municipality municipio canton
    division territory voivodeship wojewodztwo wilaya wilayat wilayah velayat ostan
    sheng shi lga local government autonomous regional republic commonwealth emirate
    zone council mintaqat
    kreis landkreis область области район محافظة منطقة ولاية
"""
# Units so small that the town they are named for can stand for them.
SUBDISTRICT_WORDS = frozenset(
    [
        "nahiyat",
        "nahiyah",
        "markaz",
        "subdistrict",
        "municipality",
        "commune",
        "hromada",
    ]
)
UNIT_WORDS = frozenset(_UNIT_WORDS_TEXT.split()) | SUBDISTRICT_WORDS
TOWN_WORDS = frozenset(
    ["twp", "charter", "city", "town", "village", "borough", "boro", "downtown"]
)
_LINKS = frozenset(["of", "the", "de", "del", "du", "des", "di", "do", "da"])
_BLANKS = frozenset(["", "n/a", "null", "none", "nan", "unknown"])


class _Letters(dict[int, str]):
    """A `str.translate` table that works out each character when first met.

    Only Latin letters become ASCII: transliteration would give Shanxi's and
    Shaanxi's own names one key.
    """

    def __missing__(self, point: int) -> str:
        character = chr(point)
        category = unicodedata.category(character)
        title = unicodedata.name(character, "")
        if character in "'`´‘’ʻʼʾʿʹʺ" or category == "Cf":
            folded = ""
        elif character == "&":
            folded = " and "
        elif category[0] not in "LMN":
            folded = " "
        elif title.startswith(("COMBINING", "ARABIC", "HEBREW")) and category in (
            "Mn",
            "Lm",
        ):
            folded = ""
        elif (plain := unicodedata.normalize("NFKD", character)) != character:
            folded = plain.translate(self)
        elif title.startswith("LATIN"):
            folded = anyascii(character).lower().replace("'", "")
        else:
            folded = character.casefold()
        self[point] = folded
        return folded


_LETTERS = _Letters()


def words(name: str) -> list[str]:
    """The name's words without case, accents or marks; Saint and its like cut short."""
    found = name.translate(_LETTERS).split()
    if len(found) > 1:
        if len(found[1]) > 2:
            found[0] = _COMPASS.get(found[0], found[0])
        return [_SHORT_FORMS.get(word, word) for word in found]
    return found


def fold(name: str) -> str:
    """The name's key, in which spacing does not count either."""
    return "".join(words(name))


def stem(name: str, generic: frozenset[str] = UNIT_WORDS) -> str:
    """The key without words like County or Oblast at either end."""
    return _strip(words(name), generic)


def fold_and_stem(name: str) -> tuple[str, str]:
    whole = words(name)
    return "".join(whole), _strip(whole, UNIT_WORDS)


def _strip(whole: list[str], generic: frozenset[str]) -> str:
    start, end = 0, len(whole)
    while end > 1 and whole[end - 1] in generic:
        end -= 1
    while start < end - 1 and (
        whole[start] in generic or (start and whole[start] in _LINKS)
    ):
        start += 1
    return "".join(whole[start:end])


def tidy(name: str | None) -> str:
    """The name without stray spaces, or nothing for a mark such as `-`."""
    text = " ".join(name.split()) if name else ""
    return "" if text.lower() in _BLANKS or not any(map(str.isalnum, text)) else text


def respellings(name: str) -> Iterator[str]:
    """Other keys to try for a town's name, the safest first."""
    if not name.isascii():
        # Pasting between spreadsheets garbles single cells of a sound file.
        mended = name.encode("cp1252", "ignore").decode("utf-8", "replace")
        if "\ufffd" not in mended and not mended.isascii():
            yield fold(mended)
        yield fold(anyascii(name))
    outside = re.sub(r"\(.*?\)|\[.*?\]", " ", name)
    yield fold(outside)
    yield stem(outside, TOWN_WORDS)


_SOUNDS = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in [
        (r"\b(?:[ae]l|a[dnrstz]h?|e[dnrstz]h?) ", ""),
        (r" ", ""),
        (r"(?<=[aeiou])h$", ""),
        (r"dj|dzh|zh", "j"),
        (r"t?ch", "sh"),
        (r"ph", "f"),
        (r"q|c(?![ei])", "k"),
        (r"ou|oo|o|w", "u"),
        (r"[eiy]", "i"),
        (r"(.)\1+", r"\1"),
        (r"[ai]+$", "a"),
    ]
]


def sounds(names: list[str]) -> list[str]:
    """Keys that survive the usual differences between romanisations."""
    text = "\n".join(" ".join(words(name)) for name in names)
    for pattern, replacement in _SOUNDS:
        text = pattern.sub(replacement, text)
    return text.split("\n")
