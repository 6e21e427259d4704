"""Text files as people save them."""

import csv
import io
import random

import pytest

from cellday.errors import InputError
from cellday.reading import read_records
from cellday.reading.containers import sources

CLEAN = (
    "date,city,lat,lon\n2020-06-01,Zürich,47.377,8.541\n2020-06-13,Quito,-0.22,-78.5\n"
)
EVENTS = [
    ("2020-06-01", "Zürich", 47.377, 8.541),
    ("2020-06-13", "Quito", -0.22, -78.5),
]
COLUMNS = ("event_date", "city", "latitude", "longitude")
SAVED = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "title with commas": "Protests, 2020\nBy us, for all\n"
    + CLEAN.replace(",", ";").replace(".", ","),
    "excel hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "cr cr lf": CLEAN.replace("\n", "\r\r\n"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "windows-1252": CLEAN.encode("cp1252"),
    "spaces": CLEAN.replace(",", " , ").replace("Quito", "Quito\xa0\u200b"),
    "spaces around quotes": CLEAN.replace("Quito", ' "Quito" '),
    "header's case": CLEAN.replace("date,city,lat", "Event Date,CITY,Latitude"),
    "title": "Date:,2021-01-01,,\n\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n,,,\n \n"),
    "tag row": CLEAN.replace("lon\n", "lon\n#date+start,#loc,#geo+lat,#geo+lon\n"),
    "trailing commas": CLEAN.replace("\n", ",,\n").replace("lon,,", "lon"),
    "repeated header": CLEAN.replace("2020-06-13", "date,city,lat,lon\n2020-06-13"),
    "r's row names": CLEAN.replace("2020-06-01", "1,2020-06-01").replace(
        "2020-06-13", "2,2020-06-13"
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_saved_any_way_it_reads_the_same(read, way):
    assert read(SAVED[way], *COLUMNS) == EVENTS


def test_rows_are_numbered_as_a_spreadsheet_shows_them(read):
    text = 'Title\n\ndate,city,notes\n2020-06-01,A,"two\nlines"\n\n2020-06-02,B,\n'
    assert read(text, "source_row", "text") == [(4, "two\nlines"), (6, None)]


def test_a_row_blank_only_in_the_columns_read_still_counts(read):
    assert read("date,city,size\n2020-06-01,A,1\n,,2\n,,\n", "source_row") == [2, 3]


def test_totals_and_notes_are_counted_as_undated_rows(read):
    assert read(CLEAN + "Total,,47.157,\n```\n", "event_date")[2:] == [None, None]


@pytest.mark.parametrize("mark", ",\t")
@pytest.mark.parametrize("last", ["plain", 'a 5"', '"said" she'])
def test_stray_quotes_swallow_no_rows(read, mark, last):
    notes = ['"Stop it', "plain", last, "end"]
    rows = [f"2020-06-0{day}{mark}{note}{mark}A\n" for day, note in enumerate(notes, 1)]
    assert read(f"date{mark}notes{mark}city\n" + "".join(rows), "text") == notes


def test_a_windows_byte_far_down_a_utf8_file(read, monkeypatch):
    monkeypatch.setattr(sources, "BLOCK_BYTES", 64)
    content = CLEAN.encode() + "2020-06-14,Évry,48.6,2.4\n".encode("cp1252")
    assert read(content, "city") == ["Zürich", "Quito", "Évry"]


def test_encoding_can_be_named(read):
    content = "date,city\n2020-06-01,Київ\n".encode("cp1251")
    assert read(content, "city", encoding="cp1251") == ["Київ"]


def test_an_unquoted_separator_stops_the_run(read):
    with pytest.raises(InputError, match="row 3: the row has more cells"):
        read("date,lat,lon\n2020-06-01,1.5,2.5\n2020-06-02,40,7,-74,0\n")


def test_an_unquoted_separator_in_a_last_column_of_text_is_harmless(read):
    assert read("date,city,notes\n2020-06-01,A,big, loud\n", "text") == ["big, loud"]


@pytest.mark.parametrize("seed", range(40))
def test_pieces_of_any_size_give_what_was_written(write, monkeypatch, seed):
    chance = random.Random(seed)
    monkeypatch.setattr(sources, "BLOCK_BYTES", chance.randint(30, 400))
    bits = ["a", "é", "語", ",", '"', "\n", "b c", ";"]
    rows = [
        ["".join(chance.choices(bits, k=chance.randint(0, 5))) for _ in range(3)]
        for _ in range(80)
    ]
    text = io.StringIO()
    csv.writer(text, lineterminator=chance.choice(["\n", "\r\n"])).writerows(
        [["date", "city", "text"], *rows]
    )
    found = [
        row
        for batch in read_records(write(text.getvalue()))
        for row in batch.to_pylist()
    ]
    assert [list(row.values()) for row in found] == [
        [*(cell.strip() or None for cell in row), number]
        for number, row in enumerate(rows, 2)
        if "".join(row).strip()
    ]
