import pytest
import yaml

from cellday import Results
from cellday.commands.cli import main
from support import cellday_command

FILES = {
    "first.csv": """date,city,latitude,longitude,text
2021-03-02,=1+1,41.88,-87.63,"-3 hurt, ""badly"" in Zürich
and after"
2021-03-01,Denver,39.7392358,-104.990251,@someone
someday,Denver,,,
""",
    "more/second.csv": """date,city,latitude,longitude
2021-03-02,=1+1,41.88,-87.63
2021-03-02,=1+1,41.881,-87.63
2021-03-09,Boise,43.61,-116.2
2021-03-09,Xqzzyk,,
""",
    "empty.csv": "date,city\n",
}
STUDY = {
    "gold": {
        "merge": [
            {"name": "first", "path": "first.csv"},
            {"name": "second", "path": "more/second.csv", "dedupe": {"km": 2}},
        ],
        "drop_repeats": True,
    },
    "systems": [
        {"name": "=none", "path": "empty.csv"},
        {"name": "_a|b $\\x$ <i>", "path": "first.csv"},
    ],
    "area": {"countries": ["US"]},
    "units": {"zones": "admin1", "time": "week"},
    "places": {"overrides": "overrides.csv"},
}


@pytest.fixture(scope="session")
def merged(tmp_path_factory):
    """A scores-only run in zones and weeks, whose gold list is merged from two."""
    folder = tmp_path_factory.mktemp("merged")
    others = {
        "study.yml": yaml.safe_dump(STUDY),
        "overrides.csv": "place,latitude,longitude\nElsewhere,40,-100\n",
    }
    (folder / "more").mkdir()
    for name, text in (FILES | others).items():
        (folder / name).write_text(text, "utf-8")
    done = cellday_command("score", "study.yml", "--scores-only", cwd=folder)
    assert done.returncode == 0, done.stderr
    with Results(folder / "results") as results:
        yield results


@pytest.fixture
def export(capsys, tmp_path, monkeypatch):
    """Runs the command in an empty folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(results, *words, status=0):
        source = str(getattr(results, "database", results))
        found = main(["export", *map(str, words), "--from", source])
        printed = capsys.readouterr()
        assert found == status, printed.err
        return printed.out + printed.err

    return run
