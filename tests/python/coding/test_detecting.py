import pandas as pd
import pytest

from cellday.coding import detect
from cellday.errors import InputError

REPORTS = [
    "Hundreds marched through Leeds on Saturday against the closure of a hospital.",
    "Police fired tear gas to disperse the crowd outside parliament.",
    "Nurses went on a two-day strike to demand back pay.",
    "Villagers blocked the main road, demanding clean water.",
    "About 40 people gathered at the library in support of the teachers.",
    "PROTESTERS CLASH WITH POLICE",
    "Huge crowd at the #DenverProtest tonight https://example.org/1",
    "Students  held\u00a0a sit-in at the dean’s office.",
]
OTHERS = [
    "Stocks rallied on Tuesday as oil prices rose.",
    "The museum will reopen in March.",
    "The study demonstrated that sleep matters.",
    "Soldiers marched into the capital at dawn.",
    "A protest is planned for next month.",
    "The ministry lodged a formal protest with the ambassador.",
    "Thousands came to the campaign rally on Friday.",
    "Nice weather @protesters https://example.org/protesters-marched",
    "",
    None,
]


@pytest.mark.parametrize("recipe", ["default", "nexus"])
def test_reports_are_told_from_other_senses(recipe):
    texts = REPORTS + OTHERS
    found = detect(texts, recipe)
    assert [
        text for text, is_found in zip(texts, found, strict=True) if is_found
    ] == REPORTS


def test_no_texts():
    assert detect([]).shape == (0,)


def write_lexicon(folder, pattern):
    (folder / "words.yml").write_text(
        "terms: {crowd: manifestantes | estudiantes}\n"
        "event_words: marcharon\n"
        f"evidence: {{act: {{weight: 1, patterns: '{pattern}'}}}}\n"
    )
    (folder / "recipe.yml").write_text("detect: {lexicon: words.yml, least_score: 1}")
    return folder / "recipe.yml"


def test_own_lexicon_with_terms_and_gaps(tmp_path):
    texts = [
        "Estudiantes marcharon",
        "Los manifestantes de Lima marcharon",
        "Los manifestantes de Lima no marcharon",
        "Hubo manifestantes hoy. Marcharon",
    ]
    recipe = write_lexicon(tmp_path, "<crowd> ~2 marcharon")
    assert detect(texts, recipe).tolist() == [True, True, False, False]


@pytest.mark.parametrize(
    ("pattern", "message"),
    [("(open", "is no pattern"), ("<mob>", "<mob> is not among")],
)
def test_bad_pattern_is_named(tmp_path, pattern, message):
    with pytest.raises(InputError, match=f"words.yml.*{message}"):
        detect(["text"], write_lexicon(tmp_path, pattern))


@pytest.mark.parametrize("recipe", ["default", "nexus"])
def test_f1_on_held_out_snippets(shared, recipe):
    rows = pd.read_csv(shared / "data/text/labelled_snippets.csv")[1::2]
    is_true = rows["SubType"].str.contains("PROTEST|DEMONSTR").to_numpy()
    found = detect(rows["EventSnippet"], recipe)
    assert 2 * (found & is_true).sum() / (found.sum() + is_true.sum()) > 0.9
