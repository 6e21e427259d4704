import gzip
import json

import pandas as pd
import pytest

from cellday.errors import InputError

TEXT = "Protesters marched in Denver on Saturday."
TAG = "Demonstrations, Protests and Riots"
ARTICLE = {
    "_id": "nyt://article/1",
    "web_url": "https://example.org/1",
    "headline": {"main": "A Long Day", "kicker": None},
    "abstract": TEXT,
    "snippet": TEXT,
    "lead_paragraph": TEXT,
    "keywords": [{"name": "subject", "value": TAG}],
    "pub_date": "2020-06-03T04:00:00+0000",
    "section_name": "U.S.",
    "news_desk": "National",
}


def save_archive(path):
    path.write_text(json.dumps({"response": {"docs": [ARTICLE], "meta": {"hits": 1}}}))


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("archive.json", save_archive),
        (
            "a.jsonl.gz",
            lambda path: path.write_bytes(gzip.compress(json.dumps(ARTICLE).encode())),
        ),
        ("pandas.csv", lambda path: pd.DataFrame([ARTICLE]).to_csv(path)),
        ("flat.csv", lambda path: pd.json_normalize(ARTICLE).to_csv(path, sep=";")),
        ("nested.parquet", lambda path: pd.DataFrame([ARTICLE]).to_parquet(path)),
        ("book.xlsx", lambda path: pd.DataFrame([ARTICLE]).to_excel(path, startrow=2)),
    ],
)
def test_an_article_is_the_same_however_it_was_saved(run, tmp_path, name, save):
    save(tmp_path / name)
    recipe = f"extends: default\nselect: {{keywords: {{include: '{TAG}'}}}}"
    (row,) = run(tmp_path / name, recipe)
    assert (row["date"], row["city"], row["country"]) == ("2020-05-30", "Denver", "US")
    assert (row["document_id"], row["url"]) == (ARTICLE["_id"], ARTICLE["web_url"])
    assert row["text"] == f"A Long Day\n{TEXT}"


def test_typed_table_with_a_title_and_day_first_dates(run, tmp_path):
    path = tmp_path / "cuttings.csv"
    lines = [
        "My cuttings;",
        "",
        "DATE;Head Line",
        "03/06/2020;Protesters marched in Köln",
    ]
    path.write_text("\r\n".join([*lines, ";", "25/06/2020;Fine weather"]), "cp1252")
    (row,) = run(path)
    assert (row["date"], row["country"]) == ("2020-06-03", "DE")
    assert row["document_id"] == "cuttings.csv:4"


def test_ambiguous_dates_and_unknown_columns_are_asked_about(run):
    documents = [{"when": "03/06/2020", "story": "Protesters marched in Denver"}]
    with pytest.raises(InputError, match=r"no column of text.*when, story"):
        run(documents)
    with pytest.raises(InputError, match=r"no date column.*--keep-unplaced"):
        run(documents, columns={"body": "story"})
    columns = {"body": "story", "date": "when"}
    with pytest.raises(InputError, match=r"ambiguous.*--date-format"):
        run(documents, columns=columns)
    assert (
        run(documents, columns=columns, date_format="%m/%d/%Y")[0]["date"]
        == "2020-03-06"
    )


def test_broken_documents_are_counted_and_skipped(run, tmp_path):
    good = json.dumps({"date": "2020-06-03", "text": TEXT})
    odd = {"date": "soon", "text": TEXT, "place": {"full_name": 3}, "keywords": "[1,"}
    lines = [good, good[:-9], '{"delete": {"id": 1}}', json.dumps(odd), good]
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    assert len(run(tmp_path / "a.jsonl")) == 2
    fates = {fate: count for fate, count in run.counts.documents.items() if count}
    assert fates == {"broken": 2, "no_date": 1, "coded": 2}


@pytest.mark.parametrize(
    "cell", [f"Police; {TAG}", f"Police, {TAG.lower()}, Race", f"['{TAG}']", [TAG]]
)
def test_keyword_lists_in_any_spelling(run, cell):
    documents = [
        {"date": "2020-06-03", "text": TEXT, "keywords": each}
        for each in (cell, "Riots")
    ]
    assert len(run(documents, f"select: {{keywords: {{include: '{TAG}'}}}}")) == 1


@pytest.mark.parametrize(
    ("recipe", "expected"),
    [
        ("noconflict", ["plain", "washington", "virus", "world", "headline"]),
        ("noconflict-2", ["plain", "virus", "world", "headline"]),
        ("noconflict-3", ["plain", "headline"]),
    ],
)
def test_noconflicts_rules(run, fake_models, recipe, expected):
    changes = {
        "plain": {},
        "washington": {"news_desk": "Washington"},
        "virus": {"keywords": [TAG, "Quarantines"]},
        "world": {"section_name": "World"},
        "untagged": {"keywords": []},
        "tagged out": {"keywords": [TAG, "Hong Kong Protests (2019)"]},
        "opinion": {"section_name": "Opinion"},
        "arts": {"news_desk": "Arts&Leisure"},
        "lead": {"lead_paragraph": "As in Hong Kong."},
        "headline": {"headline": {"main": "Echoes of Hong Kong"}},
    }
    rows = run(
        [ARTICLE | change | {"_id": name} for name, change in changes.items()], recipe
    )
    assert [row["document_id"] for row in rows] == expected
    assert fake_models == [TEXT] * len(expected)


def test_a_recipe_that_selects_by_keywords_needs_them(run, tweet, fake_models):
    with pytest.raises(InputError, match="no keywords column"):
        run([tweet(TEXT)], "noconflict")


def test_a_file_with_rows_and_no_text_is_refused(run):
    with pytest.raises(InputError, match="none of its 2 rows has a text"):
        run([{"date": "2020-06-03", "text": None, "story": TEXT}] * 2)
