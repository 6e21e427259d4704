"""Archives, workbooks, JSON, Parquet and point layers."""

import datetime
import gzip
import io
import json
import zipfile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from cellday.errors import InputError
from cellday.reading import limits, read_records

TABLE = "date,city\n2020-06-01,Lyon\n"
RECORDS = [
    {"date": "2020-06-01", "city": "Lyon"},
    {"date": "2020-06-02", "city": "Nice"},
]
JUNE_1 = datetime.date(2020, 6, 1)


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


def records(path):
    return [row for batch in read_records(path) for row in batch.to_pylist()]


def test_an_archive_of_one_table_goes_by_its_own_name(read, write):
    extras = {
        "__MACOSX/._a.csv": "x",
        "about.txt": "Made in 2020, by us.",
        "b.pdf": "%PDF",
        "a.dta": "<stata_dta>",
    }
    path = write(zipped({"a.csv": TABLE, **extras}), "one.zip")
    assert read(path, "source_file", "city") == [(str(path), "Lyon")]


def test_an_archive_of_several_names_each(read, write):
    path = write(
        zipped({"a.txt": TABLE, "b.csv.gz": gzip.compress(TABLE.encode())}), "two.zip"
    )
    assert read(path, "source_file") == [f"{path}/a.txt", f"{path}/b.csv.gz"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (zipped({"a.csv": TABLE})[:-30], "cannot be unpacked"),
        (gzip.compress(TABLE.encode())[:-9], "cannot be unpacked"),
        (zipped({"a.pdf": "x", "b.pdf": "y"}), "holds no table"),
        (zipped({"xl/workbook.xml": "x"}), "cannot be read as a workbook"),
        (b"PAR1 cut short", "cannot be read as Parquet"),
        (b"<!DOCTYPE html><p>Log in", "is not a table.*HTML"),
        (b"%PDF-1.7\n\xe2\xe3\xcf\xd3", "is not a table.*Portable Document"),
        (b"$FL2@(#) SPSS" + bytes(99), "is not a table.*SPSS"),
        (b"7z\xbc\xaf'\x1c" + bytes(99), "is not a table.*7-Zip"),
        (b"SQLite format 3" + bytes(99), "is not a table.*SQLite"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "not a table"),
        (b"<stata_dta><header>", "cannot be read as a Stata file"),
        (gzip.compress(b"X\n\0\0\0\3 cut"), "cannot be read as an R file"),
        (b"<kml><Placemark>", "cannot be read as KML"),
        (b"\0\0\x27\x0a" + bytes(99), "lacks its .shx and .dbf"),
        (b'[{"date": "2020-06-01"},]', "not valid JSON.*line 1.*extra comma"),
    ],
)
def test_damaged_files_are_named(read, content, message):
    with pytest.raises(InputError, match=f"events.csv.*{message}"):
        read(content)


def test_a_missing_file_is_named(read, tmp_path):
    with pytest.raises(InputError, match=r"gone\.csv: No such file"):
        read(tmp_path / "gone.csv")


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped({"a.csv": data})])
def test_expansion_is_limited(read, monkeypatch, pack):
    monkeypatch.setattr(limits, "EXPANSION_FREE_BYTES", 10**6)
    with pytest.raises(InputError, match="over 500 times its size"):
        read(pack(TABLE.encode() + b"\n" * 5 * 10**6))


def test_row_length_is_limited(read):
    assert read(TABLE + "2020-06-02," + "x" * 200_000, "event_date")[1] == "2020-06-02"
    with pytest.raises(InputError, match="row 3: the row is longer than the limit"):
        read(TABLE + "2020-06-02," + "x" * 25 * 10**6)


def test_sheet_size_is_limited(read, workbook, monkeypatch):
    monkeypatch.setattr(limits, "SHEET_CELLS", 3)
    with pytest.raises(InputError, match="reaches cell B2"):
        read(workbook(events=[["date", "city"], [JUNE_1, "Lyon"]]))


@pytest.mark.parametrize(
    "content", ["", "\n \n", "date,city\n", "id,date", "[]", '{"data": []}']
)
def test_a_file_with_no_rows_is_empty(read, content):
    assert read(content, where="city = 'Lyon'") == []


def repacked(path, change):
    with zipfile.ZipFile(path) as book:
        return zipped(dict(change(name, book.read(name)) for name in book.namelist()))


def test_only_filled_cells_count_towards_a_sheets_size(read, workbook):
    def stretch(name, part):
        far = b'<row r="999999"><c r="XFD999999" s="0"/></row></sheetData>'
        part = part.replace(b"A1:B2", b"A1:XFD999999")
        return name, part.replace(b"</sheetData>", far)

    path = workbook(events=[["date", "city"], [JUNE_1, "Lyon"]])
    assert read(repacked(path, stretch), "city") == ["Lyon"]


@pytest.mark.parametrize("rename", [str.title, lambda name: name.replace("/", "\\")])
def test_a_workbooks_parts_may_have_other_names(read, workbook, rename):
    path = workbook(events=[["date", "city"], [JUNE_1, "Lyon"]])
    content = repacked(path, lambda name, part: (rename(name), part))
    assert read(content, "city") == ["Lyon"]


@pytest.mark.parametrize(
    "body",
    [
        {"status": 403, "success": False, "count": 0, "data": []},
        {"error": {"message": "Access denied"}, "results": []},
        {"errors": [{"title": "Too many requests"}]},
        {"status": "ERROR", "response": {"docs": []}},
        {"fault": {"faultstring": "Bad key"}},
    ],
)
def test_an_error_from_a_server_is_no_empty_list(read, body):
    with pytest.raises(InputError, match="a server's error message"):
        read(json.dumps(body))


def test_a_sound_answer_from_a_server_may_be_empty_or_hold_warnings(read):
    assert read('{"status": 200, "success": true, "error": null, "data": []}') == []
    assert len(read(json.dumps({"errors": ["slow"], "data": RECORDS}))) == 2


def test_the_sheet_with_events_is_found(read, workbook):
    rows = [
        [],
        [None, "Title"],
        [None, "date", "city", "id"],
        [None, JUNE_1, "Lyon", 7],
    ]
    path = workbook(notes=[["About this"], ["It is ours"]], events=rows)
    assert read(path, "source_row", "event_date", "event_id") == [
        (4, "2020-06-01", "7")
    ]


def test_several_sheets_with_events_need_a_choice(read, workbook):
    path = workbook(
        May=[["date", "city"], [JUNE_1, "A"]], June=[["date", "city"], [JUNE_1, "B"]]
    )
    with pytest.raises(InputError, match="Set `sheet` to one of: May, June"):
        read(path)
    assert read(path, "city", sheet="june") == read(path, "city", sheet="2") == ["B"]
    with pytest.raises(InputError, match="no sheet 'July'"):
        read(path, sheet="July")


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS, indent=2),
        "[\n" + ",\n".join(map(json.dumps, RECORDS)) + "\n]",
        '{"data": [\n' + ",\n".join(map(json.dumps, RECORDS)) + "\n]}",
        "\n".join(map(json.dumps, RECORDS)),
        json.dumps({"response": {"docs": RECORDS}, "links": [{"next": None}]}),
        f"```json\n{json.dumps(RECORDS, indent=1)}\n```\n",
        f"// exported today\n{json.dumps(RECORDS)}",
        json.dumps([RECORDS[0], {"Date ": "2020-06-02", "CITY": "Nice"}]),
        json.dumps(
            [
                {"date": each["date"], "location": {"city": each["city"]}}
                for each in RECORDS
            ]
        ),
        '{"date": {"0": 1590969600000, "1": 1591056000000}, '
        '"city": {"0": "Lyon", "1": "Nice"}}',
        '{"columns": ["date", "city"], '
        '"data": [["2020-06-01", "Lyon"], ["2020-06-02", "Nice"]]}',
    ],
)
def test_json_in_any_shape(read, text):
    assert read(text, "event_date", "city") == [
        ("2020-06-01", "Lyon"),
        ("2020-06-02", "Nice"),
    ]


def test_broken_json_lines_are_counted_even_under_a_filter(read):
    good = json.dumps(RECORDS[0])
    text = "\n".join(
        ['ty": "cut"}', good, "", "[1]", good, good, good, '{"date": "2020']
    )
    found = read(text, "source_row", "city", where="city = 'Lyon'")
    assert found == [
        (1, None),
        (2, "Lyon"),
        (4, None),
        (5, "Lyon"),
        (6, "Lyon"),
        (7, "Lyon"),
        (8, None),
    ]


def test_records_keep_nested_values_and_late_keys(write):
    tweet = {"text": "hi", "place": {"name": "Lyon"}, "tags": [{"text": "a"}]}
    lines = [json.dumps({"id": 2**62 + 1})] * 100 + ["{", json.dumps(tweet)]
    found = records(write("\n".join(lines)))
    assert found[0]["id"] == str(2**62 + 1)
    assert found[100] == {
        "id": None,
        "place": None,
        "tags": None,
        "text": None,
        "source_row": 101,
    }
    assert json.loads(found[101]["place"]) == tweet["place"]
    assert [row["text"] for row in records(write(json.dumps(tweet)))] == ["hi"]


def test_a_page_of_tweets_stays_one_record(write):
    page = {"data": [{"text": "a"}, {"text": "b"}], "includes": {"places": [{"id": 1}]}}
    (record,) = records(write(json.dumps(page, indent=1)))
    assert json.loads(record["includes"]) == page["includes"]


def test_parquet_keeps_local_dates_and_long_ids(read, tmp_path):
    late = pa.array([1591066800, None, None], pa.timestamp("s", "America/New_York"))
    columns = {
        "date": late,
        "id": [12345678901234.0, None, None],
        "city": ["A", None, None],
        "size": [1, None, 2],
    }
    pq.write_table(pa.table(columns), tmp_path / "a.parquet")
    found = read(tmp_path / "a.parquet", "source_row", "event_date", "event_id")
    assert found == [(1, "2020-06-01", "12345678901234"), (3, None, None)]


def test_geojson_points(read):
    shapes = [
        {"type": "Point", "coordinates": [4.8, 45.7, 170]},
        None,
        {"type": "LineString", "coordinates": [[0, 1], [2, 3]]},
    ]
    features = [
        {"type": "Feature", "properties": RECORDS[0], "geometry": each}
        for each in shapes
    ]
    text = json.dumps({"type": "FeatureCollection", "features": features})
    found = read(text, "latitude", "longitude", "has_bad_coordinates")
    assert found == [(45.7, 4.8, False), (None, None, False), (None, None, True)]


def test_half_an_emoji_does_not_break_its_line(tmp_path):
    texts = ["cut \ud83d", "whole \U0001f600", "spelt \\ud83d", "last \ud83d"]
    path = tmp_path / "tweets.jsonl"
    path.write_text("\n".join(json.dumps({"text": text}) for text in texts))
    found = [text for batch in read_records(path) for text in batch["text"].to_pylist()]
    assert found == ["cut ?", texts[1], texts[2], "last ?"]


def test_json_lines_that_are_all_broken_are_refused(tmp_path):
    path = tmp_path / "events.jsonl"
    path.write_text('{"date": }\n{"date": }\n')
    with pytest.raises(InputError, match="no row that is a JSON object"):
        list(read_records(path))
