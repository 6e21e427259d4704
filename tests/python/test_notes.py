"""What the summary points out."""

import re

import pandas as pd
import pytest

import cellday
from cellday.results.notes import notes_on
from support import cellday_command


def test_notes_name_what_bends_a_score():
    days = pd.date_range("2020-06-01", "2020-06-20").repeat(5)
    gold = pd.DataFrame({"place": "Reno, NV", "type": "protest"}, index=days)
    gold.loc[pd.Timestamp("2020-01-15")] = "Reno, NV", "protest"
    gold.iloc[0, 0] = "Paris, France"
    results = cellday.score(
        gold=gold,
        systems={"early": gold.iloc[:25], "whole": gold},
        only_types=["Protests", "batle"],
        units={"time": "week"},
        scores_only=True,
    )
    notes = list(notes_on(results))
    expected = [
        "far from all the rest: 2020-01-15 (gold.parquet, row 101).",
        "add 1 cell to the area; they are too few to bring in the rest of FR.",
        "cuts a week short",
        "no event has the type 'batle'",
        "early covers only part of the period: 2020-06-01 to 2020-06-05",
    ]
    assert len(notes) == len(expected)
    assert all(part in note for part, note in zip(expected, notes, strict=True)), notes


def test_the_demo_needs_no_notes(demo):
    assert not list(notes_on(demo))


@pytest.mark.slow
def test_a_message_names_a_dataframe_and_not_its_temporary_file():
    undated = pd.DataFrame({"place": ["Reno, NV"]})
    with pytest.raises(cellday.InputError, match=r"^DataFrame ours has no date column"):
        cellday.score(gold=undated.assign(date="2020-06-01"), systems={"ours": undated})


def test_a_gold_list_of_unknown_villages_is_the_news(tmp_path):
    # Day first, and no day past 12. Only the two last rows have a known town.
    names = ["Qzxa", "Qzxb", "Qzxc", "Qzxd", "Bamako", "Bamako"]
    rows = [f"{2 * day + 1:02}/04/2023;{name};Mali" for day, name in enumerate(names)]
    (tmp_path / "gold.csv").write_text("\n".join(["date;village;country", *rows]))
    (tmp_path / "ours.csv").write_text('date,place\n2023-04-11,"Bamako, Mali"')
    words = "score", "--gold", "gold.csv", "ours.csv", "--date-format", "%d/%m/%Y"
    done = cellday_command(*words, cwd=tmp_path)
    assert "Period: 2023-04-01 to 2023-04-11" in done.stdout, done.stderr
    assert "only 2 of 6 gold rows could be placed" in done.stdout
    assert "cellday places download ML" in done.stdout
    assert "too few to judge by" in done.stdout and "no better" not in done.stdout
    assert "the gold list covers only" not in done.stdout
    assert re.search(r"(?m)^ours .* 1.000 +0.500 +0.667$", done.stdout)
    page = (tmp_path / "results/report.html").read_text("utf-8")
    assert re.search(r"<h1>\s*Only 2 of 6 gold rows could be placed\s*</h1>", page)
