import re
from datetime import date, datetime

import numpy as np
import pytest

from cellday.errors import InputError

TOWNS = ["Denver", "Tulsa", "Boston", "Omaha", "Tampa", "Seattle", "Dallas"]
DOCUMENTS = [{"id": town, "date": "2020-06-03", "text": f"En {town}"} for town in TOWNS]


class Model:
    """Answers with the last word of each text, until it has been asked too much."""

    def __init__(self, patience=99):
        self.asked, self.patience = [], patience

    def __call__(self, documents):
        if len(self.asked) >= self.patience:
            raise KeyboardInterrupt
        self.asked += [one["id"] for one in documents]
        return [[{"place": one["text"].split()[-1]}] for one in documents]


def answering(*answers):
    return lambda documents: answers


def test_an_answer_may_have_numpys_date_and_zeros_for_no_point(run):
    event = {"city": "Denver", "latitude": 0, "longitude": 0}
    answer = event | {"date": np.datetime64("2020-06-01")}
    (row,) = run(DOCUMENTS[:1], extract=answering(answer))
    assert (row["admin1"], str(row["date"])) == ("Colorado", "2020-06-01")


def test_answers_are_placed_dated_and_written(run, tmp_path):
    documents = [
        {"date": "2020-06-03", "text": f"Text {number}"} for number in range(9)
    ]
    documents[1] |= {"state": "Maine"}
    documents[2] |= {"city": "Reno", "state": "Nevada"}
    extract = answering(
        [
            {"place": "Hull", "date": date(2020, 6, 1), "confidence": np.float32(0.5)},
            {"place": "Leeds", "date": "Tuesday", "phrase": "=x", "type": "riot"},
        ],
        {"place": "Portland", "date": datetime(2020, 5, 1, 12), "confidence": 0},
        [{"place": "", "date": float("nan")}],
        [{"city": "Paris", "admin1": "TX", "date": "5 May 2020"}],
        [{"latitude": 39.74, "longitude": -104.98}],
        [{"place": "UK"}],
        [{"place": "Denver", "date": "03/04/2020"}],
        [],
        None,
    )
    rows = run(documents, extract=extract, rejected=tmp_path / "rejected.csv")
    names = ("city", "country", "date", "confidence", "type")
    assert [tuple(row[name] for name in names) for row in rows] == [
        ("Kingston upon Hull", "GB", "2020-06-01", "0.5", "protest"),
        ("Leeds", "GB", "2020-06-02", "", "riot"),
        ("Portland", "US", "2020-05-01", "0", "protest"),
        ("Reno", "US", "2020-06-03", "", "protest"),
        ("Paris", "US", "2020-05-05", "", "protest"),
        ("Denver", "US", "2020-06-03", "", "protest"),
    ]
    assert (rows[1]["phrase"], rows[2]["admin1"]) == ("'=x", "Maine")
    assert [row["reason"] for row in run.rejected] == [
        *("no_place", "no_date", "no_protest", "no_protest")
    ]


def test_an_answer_that_gives_no_event_is_shown_among_the_rejected(run, tmp_path):
    blanks = ["None", "N/A", "Unknown", "null"]
    extract = answering(
        [{"place": "Perth"}, {"place": "Dundee"}],
        [{"place": "Leeds"}, {"place": "Springfield"}],
        *({"place": blank} for blank in blanks),
    )
    documents = [{"date": "2020-06-03", "text": f"Text {n}"} for n in range(6)]
    rows = run(documents, extract=extract, rejected=tmp_path / "rejected.csv")
    assert [(row["city"], row["country"]) for row in rows] == [
        *(("Dundee", "GB"), ("Perth", "GB"), ("Leeds", "GB"))
    ]
    assert [(row["reason"], row["phrase"]) for row in run.rejected] == [
        ("no_place", f'{{"place": "{name}"}}') for name in ("Springfield", *blanks)
    ]


def test_the_recipe_still_selects_and_thins(run):
    recipe = "select: {text: {exclude: Tulsa}}\nthin: {one_per_place_and_day: true}"
    model = Model()
    rows = run([*DOCUMENTS[:3], DOCUMENTS[0] | {"id": "again"}], recipe, extract=model)
    assert model.asked == ["Denver", "Boston", "again"]
    assert [row["document_id"] for row in rows] == ["Denver", "Boston"]


def test_an_interrupted_run_goes_on_without_asking_twice(run, tmp_path):
    whole = run(DOCUMENTS, extract=Model())
    asked = []
    for patience in (2, 4):
        model = Model(patience)
        with pytest.raises(KeyboardInterrupt):
            run(DOCUMENTS, extract=model, batch_size=2)
        asked += model.asked
        with (tmp_path / "events.answers.jsonl").open("a") as file:
            file.write('\n{"key": "cut sh')
    last = Model()
    assert run(DOCUMENTS, extract=last) == whole
    assert asked + last.asked == TOWNS
    assert {path.name for path in tmp_path.iterdir()} == {
        "documents.jsonl",
        "events.csv",
    }


def test_kept_answers_serve_only_the_same_extractor_and_text(run, tmp_path):
    options = {"answers": tmp_path / "kept.jsonl"}
    run(DOCUMENTS, extract=Model(), **options)
    model = Model()
    rows = run(
        [DOCUMENTS[0] | {"text": "En Miami"}, *DOCUMENTS[1:]], extract=model, **options
    )
    assert (model.asked, rows[0]["city"]) == (["Denver"], "Miami")
    assert run(DOCUMENTS, extract=answering(*[[]] * 7), **options) == []


def test_another_file_is_not_taken_for_answers(run, tmp_path):
    (tmp_path / "mine.jsonl").write_text('{"my": "data"}\n')
    with pytest.raises(InputError, match="not a file of an extractor's answers"):
        run(DOCUMENTS, extract=Model(), answers=tmp_path / "mine.jsonl")


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ([[]], "1 answers for 2 documents"),
        (None, "a NoneType for 2 documents"),
        ([[], [{"confidence": 85}]], "document Tulsa: confidence"),
        ([[], [{"plcae": "Tulsa"}]], "document Tulsa: .*Did you mean 'place'"),
        ([[], ["Tulsa"]], "document Tulsa: .*dictionary"),
    ],
)
def test_a_bad_answer_is_named(run, answers, message):
    with pytest.raises(InputError, match=message):
        run(DOCUMENTS[:2], extract=lambda _: answers)


def test_a_bad_answer_loses_none_of_its_batch(run):
    asked = []

    def extract(documents):
        asked.append([one["id"] for one in documents])
        return [[], {"confidence": -1}] if len(asked) == 1 else [[]]

    with pytest.raises(InputError):
        run(DOCUMENTS[:2], extract=extract)
    run(DOCUMENTS[:2], extract=extract)
    assert asked == [["Denver", "Tulsa"], ["Tulsa"]]


def test_the_extractors_own_error_reaches_the_caller(run):
    def extract(documents):
        raise ConnectionError("the server is down")

    with pytest.raises(ConnectionError):
        run(DOCUMENTS, extract=extract)


@pytest.mark.slow
def test_the_manuals_example(tmp_path, monkeypatch, request):
    pytest.importorskip("transformers")
    manual = (request.config.rootpath / "docs/coding.md").read_text("utf-8")
    blocks = re.findall(r"(?ms)^```python\n(.*?)^```", manual)
    (example,) = [block for block in blocks if "extract=" in block]
    monkeypatch.chdir(tmp_path)
    (tmp_path / "news.csv").write_text(
        "date,text\n2020-06-03,Nurses protested in Leeds on Monday.\n"
        "2020-06-03,A bakery opened in Denver.\n"
    )
    exec(example, {})
    (_, row) = (tmp_path / "events.csv").read_text().splitlines()
    assert '2020-06-03,"Leeds"' in row


def test_an_acronym_or_a_demonym_in_an_answer_is_no_small_town(run):
    def extract(documents):
        names = "MAGA", "UK", "Brits", "LEEDS", "NYC"
        return [[{"place": name} for name in names] for _ in documents]

    rows = run([{"date": "2020-06-03", "text": "A day"}], extract=extract)
    assert [row["city"] for row in rows] == ["Leeds", "New York City"]
