"""One condition keeps the same rows in every container."""

import datetime
import json
import pickle

import pyarrow as pa
import pyarrow.parquet as pq
import pydantic
import pytest

from cellday.errors import InputError
from cellday.reading import ReadOptions

HEADER = ["id", "date", "until", "city", "code", "dead", "hurt", "share", "Is Big"]
ROWS = [
    [
        1,
        datetime.date(2020, 5, 30),
        datetime.date(2020, 6, 9),
        "New York",
        "14",
        10.0,
        9,
        0.5,
        True,
    ],
    [
        2,
        datetime.date(2020, 6, 2),
        datetime.date(2020, 6, 2),
        "Lyon",
        "014",
        9.0,
        10,
        1.25,
        False,
    ],
    [3, datetime.date(2020, 6, 13), None, "Évry", "19", None, 1200, 12.5, False],
    [4, datetime.date(2021, 1, 1), None, None, None, 0.0, 0, None, None],
]
TYPED_BY_HAND = """\
ID; Date ;until;city;code;dead;hurt;share;is big
1;30.05.2020;09.06.2020; NEW\xa0York ;14 ;10;9;0,5;TRUE
2;02.06.2020;02.06.2020;Lyon;014;9;10;1,25;FALSE
3;13.06.2020;;Évry;19;NA;1.200;12,5;FALSE
4;01.01.2021;;-;;0;0;;
"""


@pytest.fixture
def files(write, workbook, tmp_path):
    records = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
    pq.write_table(pa.Table.from_pylist(records), tmp_path / "a.parquet")
    lines = [
        ",".join("" if cell is None else str(cell) for cell in row)
        for row in [HEADER, *ROWS]
    ]
    return [
        write("\n".join(lines), "a.csv"),
        write(TYPED_BY_HAND, "b.csv"),
        write(json.dumps(records, default=str), "a.json"),
        workbook(events=[HEADER, *ROWS]),
        tmp_path / "a.parquet",
    ]


@pytest.mark.parametrize(
    ("where", "kept"),
    [
        ("code = '14'", "1"),
        ("code = 14", "12"),
        ("code like '1%'", "13"),
        ("left(code, 2) = 14", "1"),
        ("dead > 9", "1"),
        ("dead > '9'", "1"),
        ("dead = '10'", "1"),
        ("dead > hurt", "1"),
        ("hurt >= 1000", "3"),
        ("dead + hurt = 19", "12"),
        ("coalesce(dead, 0) < 1", "34"),
        ("cast(dead as integer) between 1 and 9", "2"),
        ("dead is null", "3"),
        ("share > 1.2", "23"),
        ("share = '1.25'", "2"),
        ("DATE >= '2020-06-01' and date < date '2021-01-01'", "23"),
        ("date between 20200601 and 20200610", "2"),
        ("date in ('2020-06-02', '13 June 2020')", "23"),
        ("year(date) = 2021 or extract(month from date) = 5", "14"),
        ("until > date", "1"),
        ("until - date > 3", "1"),
        ("date + interval 2 day > '2020-06-03'", "234"),
        ("date_diff('day', date, until) = 10", "1"),
        ("city in ('new york', 'Évry')", "13"),
        ("city not in ('Lyon')", "13"),
        ("city ilike '%york' or regexp_matches(city, '^L')", "12"),
        ("city not like 'L%'", "13"),
        ("city = ''", "4"),
        ("city is not null", "123"),
        ('"Is Big"', "1"),
        ("is_big = false", "23"),
        ("true", "1234"),
        ("(id = 1 or id = 2) and dead < 10 or id = 4", "24"),
        pytest.param(
            " or ".join(f"id = {id}" for id in range(3, 300)), "34", id="long"
        ),
        ("city = 'x''; drop table batch; --'", ""),
    ],
)
def test_same_rows_in_every_container(read, files, where, kept):
    for path in files:
        rows = read(path, where=where)
        assert "".join(row["event_id"] or "" for row in rows) == kept, path.name


@pytest.mark.parametrize(
    ("where", "message"),
    [
        ("id in (select 1)", "a subquery"),
        ("exists (from read_csv('a.csv'))", "a subquery"),
        ("select true", "a subquery"),
        ("getenv('HOME') = city", "not allowed"),
        ("current_setting('threads') > 1", "not allowed"),
        ("read_text('a.csv') is null", "not allowed"),
        ("random() < 0.5", "not allowed"),
        ("columns('.*') = 1", "not allowed"),
        ("id = ?", "not allowed"),
        ("true; select 1", "one condition"),
        ("", "one condition"),
        ("dead + 1", "not a true-or-false"),
        ("dead >", "not valid SQL"),
        ("city = 'open", "not valid SQL"),
        ("regexp_matches(city, '(')", "cannot be run"),
        ("date > '03/04/2020'", "not a plain date"),
        ("date > '2020-06'", "not a plain date"),
        ("date > 2020-06-01", "single quotes"),
    ],
)
def test_refused_before_any_file_is_opened(where, message):
    with pytest.raises(pydantic.ValidationError, match=message):
        ReadOptions(where=where)


def test_an_unknown_column_is_named_with_the_files_own(read):
    with pytest.raises(InputError, match=r"no column 'deadd'.*Did you mean 'dead'"):
        read(TYPED_BY_HAND, where="deadd > 1")


def test_a_number_that_could_mean_two_things(read):
    with pytest.raises(InputError, match="'1,234' in column 'size'"):
        read("date;city;size\n2020-06-01;A;1,234\n", where="size > 5")


def test_options_survive_json_and_pickle():
    options = ReadOptions(
        format="ACLED", columns={"id": None}, types={}, where="a > 1", delimiter="tab"
    )
    assert ReadOptions.model_validate(options.model_dump(mode="json")) == options
    assert pickle.loads(pickle.dumps(options)) == options


@pytest.mark.parametrize(
    "given",
    [
        {"format": "acld"},
        {"format": "gone.yml"},
        {"columns": {"day": "date"}},
        {"date_format": "DD/MM/YYYY"},
        {"date_format": "%d/%M/%Y"},
        {"encoding": "hex"},
        {"delimiter": ";;"},
    ],
)
def test_bad_options(given):
    with pytest.raises(pydantic.ValidationError, match=next(iter(given))):
        ReadOptions(**given)
