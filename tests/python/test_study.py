"""The study file: what it accepts, and what it says of what it does not."""

import datetime

import pytest

from cellday import InputError
from cellday.study import load_study, save_study, sources

BASE = "gold: gold.csv\nsystems: [a.csv]\n"


@pytest.fixture
def load(tmp_path):
    for name in ("gold.csv", "a.csv", "b [1].CSV.zip", "x/run.csv", "y/run.csv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()

    def load(text, encoding="utf-8"):
        (tmp_path / "study.yml").write_text(text, encoding)
        return load_study(tmp_path / "study.yml")

    return load


def test_a_bare_glob_is_many_systems_and_a_path_is_one(load):
    study = load(
        "gold: gold.csv\nsystems:\n- '*/run.csv'\n- b [1].CSV.zip\n"
        "- {name: all, path: '*/run.csv'}\n"
    )
    assert [source.dataset for source in sources(study)] == [
        *("gold", "x/run.csv", "y/run.csv", "b [1]", "all", "all")
    ]


def test_yaml_leaves_codes_as_they_are_typed(load):
    study = load(
        "gold: {path: gold.csv, types: {014: on}}\nsystems: a.csv\n"
        "area: {countries: [NO, us, Ukraine]}\nperiod: {start: 20200525}\n"
        "matching: {2: {rule: fractional, threshold: 3/4}}\n"
    )
    assert study.area.countries == ["NO", "US", "UA"]
    assert study.gold.types == {"014": "on"}
    assert study.period.start == datetime.date(2020, 5, 25)
    assert study.matching["2"].threshold == 0.75


@pytest.mark.parametrize(
    "day", ["30/06/2020", "6/30/2020", "30 June 2020", "2020.6.30"]
)
def test_a_study_as_typed_or_pasted(load, day):
    study = load(
        f"```yaml\n{BASE}period:\n\tend:\xa0{day}\n\tstart: 2020-05-06\n"
        "units: {time: Week, zones: Admin1}\n```\n"
    )
    assert (str(study.period.start), str(study.period.end)) == (
        "2020-05-06",
        "2020-06-30",
    )
    assert (study.units.time, study.units.zones) == ("week", "admin1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding(load, encoding):
    assert load(BASE + "title: Côte d’Ivoire\n", encoding).title == "Côte d’Ivoire"


def test_a_saved_study_loads_the_same_from_another_folder(load, tmp_path):
    study = load(
        "gold: {merge: [gold.csv, a], drop_repeats: true}\n"
        "systems: [{name: a, path: a.csv, types: {}, columns: {city: null}}]\n"
        "places: {nominatim: {url: 'http://127.0.0.1:1', email: a@example.org}}\n"
    )
    save_study(study, tmp_path / "x" / "moved.yml")
    assert load_study(tmp_path / "x" / "moved.yml").model_dump() == study.model_dump()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BASE + "perod: {}", "unknown key 'perod'. Did you mean 'period'"),
        (BASE + "gold: a.csv", "'gold' is given twice"),
        ("gold: gold.csv", "systems: this key is required"),
        (
            "gold: gold.csv\nsystems: [{path: a.csv, wher: x}]",
            r"yml: systems\[1\]: unknown key 'wher'[^\n]*$",
        ),
        ("gold: gold.csv\nsystems: [c.csv]", "no file .*c.csv"),
        ("gold: gold.csv\nsystems: [x]", "x is a folder"),
        ("gold: gold.csv\nsystems: [{name: gold, path: a.csv}]", "named 'gold'"),
        ("gold: gold.csv\nsystems: [{name: m, merge: [m]}]", "would contain itself"),
        ("gold: {merge: [a.csv], where: x > 1}\nsystems: a.csv", "move it to an item"),
        ("gold: {path: a.csv, where: x in (select 1)}\nsystems: a.csv", "where"),
        (BASE + "area: {countries: [Atlantis]}", "not a country"),
        (BASE + "area: {bbox: [24, -125, 50, -66]}", "west, south, east, north"),
        (BASE + "area: {file: none.gpkg}", "no file"),
        (BASE + "period: {start: 05/06/2020}", "year-month-day"),
        (BASE + "period: {start: June 2020}", "year-month-day"),
        (BASE + "period: {start: 2020-06-01, end: 2020-05-01}", "is after"),
        (BASE + "matching: {m: {rule: window}}", "needs `km`"),
        (BASE + "matching: {m: {rule: window, km: .nan}}", "km"),
        (
            BASE + "matching: {m: {rule: fractional, km: 5}}",
            "belongs to the same_event or window",
        ),
        (BASE + "units: {cell_degrees: 0.7}", "must divide 180"),
        ("- a\n- b", "should be a YAML file with keys"),
        ("gold: [", "not valid YAML"),
    ],
)
def test_a_mistake_is_named(load, text, cause):
    with pytest.raises(InputError, match=cause):
        load(text)
