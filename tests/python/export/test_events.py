import csv
import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from cellday.export import events

TEXT = '-3 hurt, "badly" in Zürich\nand after'


def read_csv(path):
    with Path(path).open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream))


def test_a_merged_list_has_each_event_once_with_what_repeated_it(export, merged):
    printed = export(merged, "events", "gold", "--out", "gold.csv")
    assert (
        "3 of 7 rows written. Left out: 2 duplicate, 1 bad_date, 1 place_not" in printed
    )
    names = ("event_date", "source_file", "source_row", "repeat_count", "repeat_lists")
    # One repeat points at the other, which the merge then dropped in its turn.
    assert [[row[name] for name in names] for row in read_csv("gold.csv")] == [
        ["2021-03-01", "first.csv", "3", "0", ""],
        ["2021-03-02", "first.csv", "2", "2", "second"],
        ["2021-03-09", str(Path("more/second.csv")), "4", "0", ""],
    ]


def test_csv_keeps_formulas_as_text_and_numbers_as_numbers(export, merged):
    export(merged, "events", "gold", "--out", "gold.CSV")
    denver, chicago, _ = read_csv("gold.CSV")
    assert (denver["latitude"], denver["longitude"]) == ("39.7392358", "-104.990251")
    assert denver["text"] == "'@someone"
    assert (chicago["city"], chicago["text"]) == ("'=1+1", f"'{TEXT}")


def test_all_rows_as_parquet_and_geojson(export, merged, monkeypatch):
    monkeypatch.setattr(events, "_ROWS_AT_ONCE", 2)
    for name in ("all.parquet", "all.geojson"):
        assert "7 of 7" in export(merged, "events", "gold", "--all-rows", "--out", name)
    rows = pd.read_parquet("all.parquet")
    assert list(rows["status"]) == [
        *("scored", "scored", "duplicate", "duplicate"),
        *("scored", "place_not_found", "bad_date"),
    ]
    assert list(rows["duplicate_of"][2:4]) == list(rows["event_key"][1:3])
    features = json.loads(Path("all.geojson").read_text("utf-8"))["features"]
    assert [item["properties"]["event_key"] for item in features] == list(
        rows.event_key
    )
    assert features[1]["geometry"] == {"type": "Point", "coordinates": [-87.63, 41.88]}
    assert features[1]["properties"]["text"] == rows["text"][1] == TEXT
    assert features[5]["geometry"] is None


def test_an_empty_list_gives_empty_files_in_the_results_folder(export, merged):
    for kind in ("csv", "parquet", "geojson"):
        export(merged, "events", "=none", "--format", kind)
    stem = merged.database.with_name("export") / "_none"
    assert pd.read_csv(f"{stem}.csv").shape == pd.read_parquet(f"{stem}.parquet").shape
    assert json.loads(Path(f"{stem}.geojson").read_text())["features"] == []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["events", "Gold"], "Choose from: 'gold', '=none', "),
        (["events", "gold", "--out", "a.xlsx"], "end the name in .csv or .parquet or"),
        (["events", "gold", "--out", "study.yml", "--format", "csv"], "name in .csv."),
        (["tables", "--out", "tables.tex"], "name a folder"),
        (["figures", "--system", "gold"], "Choose from: "),
    ],
)
def test_mistakes_are_named_and_write_nothing(export, merged, words, message):
    assert message in export(merged, *words, status=2)
    assert list(Path().iterdir()) == []


def test_missing_results_and_a_file_in_the_way(export, merged):
    assert "Name the folder that" in export("nowhere", "tables", status=2)
    Path("taken").touch()
    assert "Cannot write to taken" in export(
        merged, "tables", "--out", "taken", status=2
    )


def test_inputs_and_the_database_are_never_replaced(export, merged):
    study = merged.database.parents[1]
    moved = shutil.copy(study / "first.csv", "moved.csv")
    for path in (study / "more/../first.csv", study / "overrides.csv", Path(moved)):
        before = path.read_bytes()
        printed = export(merged, "events", "gold", "--out", path, status=2)
        assert "is an input of the study" in printed
        assert path.read_bytes() == before
    database = shutil.copy(merged.database, "events.parquet")
    assert "is the result database" in export(
        database, "parquet", "--out", ".", status=2
    )


def test_a_failed_export_leaves_the_last_one(export, merged, monkeypatch):
    def fail(rows, path):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    Path("gold.csv").write_text("earlier")
    export(merged, "events", "gold", "--out", "gold.csv")
    last = Path("gold.csv").read_bytes()
    assert last != b"earlier"
    monkeypatch.setattr(events, "write_csv", fail)
    assert "No space" in export(merged, "events", "gold", "--out", "gold.csv", status=2)
    assert [path.read_bytes() for path in Path().iterdir()] == [last]
