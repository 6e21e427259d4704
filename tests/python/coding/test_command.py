import argparse
import subprocess
import sys

import pytest

from cellday.coding import command
from cellday.coding.recipe import built_in, load_recipe
from cellday.errors import InputError
from cellday.reading import ReadOptions, read_events

TABLE = """id,date,text
=1+1,2020-06-03,@someone Protesters marched in Windhoek
b,,Protesters marched in Denver
c,2020-06-03,Protesters marched
d,2020-06-03,Fine weather
"""


@pytest.fixture
def cellday_code(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "news.csv").write_text(TABLE)
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    return lambda line: command.run(parser.parse_args(line.split()))


def test_every_document_is_accounted_for(cellday_code, capsys):
    cellday_code("*.csv news.csv")
    assert [
        " ".join(line.split()) for line in capsys.readouterr().out.splitlines()
    ] == [
        "Documents read: 4",
        "1 no protest report",
        "1 without a place",
        "1 without a date",
        "1 coded",
        "Events written to events.csv: 1",
    ]


def test_unplaced_reports_are_kept_and_formulas_stay_text(run, tmp_path):
    (tmp_path / "news.csv").write_text(TABLE)
    rows = run(tmp_path / "news.csv", keep_unplaced=True)
    assert [(row["document_id"], row["date"], row["city"]) for row in rows] == [
        ("'=1+1", "2020-06-03", "Windhoek"),
        ("b", "", "Denver"),
        ("c", "2020-06-03", ""),
    ]
    assert rows[0]["text"].startswith("'@someone")


def test_the_scorer_reads_the_output(cellday_code, tmp_path):
    cellday_code("news.csv")
    file = read_events(tmp_path / "events.csv", ReadOptions())
    (event,) = [row for batch in file.batches() for row in batch.to_pylist()]
    assert (event["city"], event["source_type"]) == ("Windhoek", "protest")
    assert 0.5 < float(event["confidence"]) < 1
    assert event["latitude"] == pytest.approx(-22.56, abs=0.01)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("news.csv absent.csv", "no file absent.csv"),
        ("news.csv .", "is a folder"),
        ("news.csv numbers.csv", "numbers.csv has no column of text"),
        ("news.csv --out news.csv", "one of the documents' files"),
        ("news.csv --out events.xlsx", r"ends in \.csv"),
        ("news.csv --out news.csv/events.csv", "cannot be written"),
        ("news.csv --rejected news.csv", "one of the documents' files"),
        ("news.csv --rejected events.csv", "is also --out"),
        ("news.csv --rejected news.csv/rest.csv", "rest.csv cannot be written"),
        ("news.csv --recipe nexsus", "Did you mean 'nexus'"),
        ("news.csv --column story", "FIELD=COLUMN"),
        ("news.csv --column story=text", "unknown field 'story'"),
        ("news.csv --column body=story", "no column 'story'"),
        ("news.csv --date-format %Y", "--date-format"),
    ],
)
def test_bad_input_leaves_the_files_as_they_were(cellday_code, tmp_path, line, message):
    (tmp_path / "events.csv").write_text("earlier")
    (tmp_path / "numbers.csv").write_text("date,size\n2020-06-03,4\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(InputError, match=message):
        cellday_code(line)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        ("plcae: {}", "Did you mean 'place'"),
        ("place: {sources: [gps]}", r"place.sources\[1\]"),
        ("thin: {countries: Narnia}", "unknown country"),
        ("detect: {model: some/name}", "give `label`"),
        ("detect: {lexicon: absent.yml}", "no lexicon or file"),
        ("extends: recipe.yml", "leads back"),
    ],
)
def test_bad_recipe(run, recipe, message):
    with pytest.raises(InputError, match=f"recipe.yml.*{message}"):
        run([], recipe)


def test_extends_changes_only_the_keys_given():
    base, third = load_recipe("noconflict"), load_recipe("NoConflict-3")
    assert third.select.keywords.include == base.select.keywords.include != ()
    assert "Quarantines" in third.select.keywords.exclude
    assert third.detect == base.detect


def test_only_nexus_and_default_need_no_model():
    names = [name for name in built_in("recipe") if not load_recipe(name).models()]
    assert names == ["default", "nexus"]


def test_the_command_is_light_to_import():
    check = "import sys, cellday.coding.command; sys.exit('pyarrow' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
