"""The same models on a Spark cluster of two executors give DuckDB's tables."""

import pytest
import yaml

import cellday
import generated
from support import assert_same_tables, cellday_command

pytestmark = pytest.mark.slow
CLUSTER = {"engine": "spark", "spark_master": "local-cluster[2,1,2048]"}

MESSY = """\
Protests that we found

Date;Town;State;Lat;Long;Type
13/03/2021; São Paulo ;;-23,55;-46,63;Protests
14/03/2021;O'Fallon;MO;;;riots

someday;Reno;NV;;;protest
15/03/2021;Reno;NV;999;1;protest
15/03/2021;Qzxvjk;;;;-
15/03/2021;;Ohio;;;protest
15/03/2021;;;;;protest
"""


def gdelt_row(number, root):
    cells = [""] * 61
    cells[:5] = str(number), "20210314", "202103", "2021", "2021.2"
    cells[25:31] = "1", root + "1", root + "1", root, "3", "-6.5"
    cells[51:58] = (
        "3",
        "Reno, Nevada, United States",
        "US",
        "USNV",
        "",
        "39.53",
        "-119.81",
    )
    cells[59:] = "20210314000000", "https://news.example/a"
    return "\t".join(cells) + "\n"


def test_messy_input_row_for_row(tmp_path, monkeypatch):
    gold, systems = generated.lists(6)
    gold.to_csv(tmp_path / "gold.csv", index=False)
    systems["many"].to_parquet(tmp_path / "many.parquet")
    (tmp_path / "empty.csv").touch()
    (tmp_path / "messy.csv").write_text(MESSY, "cp1252")
    for name, numbers in {"a": [1, 2, 3], "b": [3, 4]}.items():
        rows = [gdelt_row(number, "04" if number == 2 else "14") for number in numbers]
        (tmp_path / f"{name}.export.CSV").write_text("".join(rows))
    study = {
        "gold": {"merge": ["gold.csv", "messy.csv"], "drop_repeats": True},
        "systems": [
            *("many.parquet", "empty.csv"),
            {"path": "messy.csv", "dedupe": {}},
            {"name": "gdelt", "path": "*.export.CSV", "where": "EventRootCode = '14'"},
        ],
        "area": {"bbox": [178.5, -90, -80, 90]},
        "matching": generated.RULES,
    }
    (tmp_path / "study.yml").write_text(yaml.safe_dump(study))
    expected = cellday.score(tmp_path / "study.yml")
    assert expected.row_counts.status.nunique() == 8

    monkeypatch.setenv("CELLDAY_MOST_ROWS_KEPT", "500")
    found = cellday.score(tmp_path / "study.yml", out=tmp_path / "out", **CLUSTER)
    assert "main.events" in set(found.table("parquet_tables").table_name)
    assert_same_tables(found, expected, tolerance=1e-9)
    assert list(found.leaderboard.system) == list(expected.leaderboard.system)
    assert found.report.stat().st_size > 100_000


def test_real_lists_row_for_row(shared):
    study = shared / "studies/nigeria2016.yml"
    found = cellday.score(study, **CLUSTER)
    assert_same_tables(found, cellday.score(study), tolerance=1e-9)


def test_bad_input_on_an_executor_exits_2(tmp_path):
    (tmp_path / "undated.csv").write_text("latitude,longitude\n1,2\n")
    words = ["score", "--gold", "undated.csv", "undated.csv", "--engine", "spark"]
    done = cellday_command(*words, cwd=tmp_path)
    assert done.returncode == 2
    message = done.stderr.split("cellday: ")[1]
    assert "undated.csv" in message and "date" in message
    assert "Traceback" not in done.stderr and "org.apache" not in message
    assert list(tmp_path.iterdir()) == [tmp_path / "undated.csv"]
