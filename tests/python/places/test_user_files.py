import zipfile

import pytest

from cellday import places
from cellday.common.settings import check_settings
from cellday.errors import InputError
from cellday.places import dumps


def write(folder, text, name="overrides.csv"):
    (folder / name).write_text(text, "utf-8")
    return folder / name


def test_overrides_beat_the_gazetteer_but_not_coordinates(locate, tmp_path):
    path = write(
        tmp_path,
        "City;State;Latitude;Longitude\nSalem;Oregon;41,88;-87,63\nSalem;;1;2\nBoston;;;\n",
    )
    text, fields, other, point, unplaced, state = locate(
        "salem, OR",
        {"city": "Salem", "admin1": "Oregon", "country": "US"},
        "Salem, MA",
        {"city": "Salem", "latitude": 5.0, "longitude": 5.0},
        "Boston, MA",
        {"admin1": "Salem", "country": "US"},
        overrides=path,
    )
    assert (text["latitude"], text["method"]) == (41.88, "override")
    assert (fields["latitude"], fields["admin2"]) == (41.88, "Cook County")
    assert (other["latitude"], point["latitude"], unplaced["latitude"]) == (1, 5, None)
    assert state["method"] != "override"


def test_overrides_may_have_a_title_and_blank_rows(locate, tmp_path):
    text = "Corrections,,\n,,\n Place ,LAT,Lon\nSalem,1,2\n,,\n\nBoston,3,4\n"
    found = locate("Salem", "Boston", overrides=write(tmp_path, text))
    assert [row["latitude"] for row in found] == [1, 3]


def test_an_override_of_a_state_leaves_its_towns_alone(locate, tmp_path):
    path = write(tmp_path, "admin1,latitude,longitude\nOhio,40,-83\n")
    state, town = locate({"admin1": "Ohio"}, "Akron, Ohio", overrides=path)
    assert (state["latitude"], state["precision"]) == (40, "admin1")
    assert town["method"] == "exact"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("place,x,y\nSalem,1,2\n", "needs the columns latitude and longitude"),
        ("place,latitude,longitude\nSalem,91,2\n", "row 2: latitude is '91'"),
        ("place,latitude,longitude\nSalem,1,\n", "row 2: longitude is ''"),
        ("place,latitude,longitude\nSalem,1,2\n,1,2\n", "row 3: it names no place"),
        ("place,latitude,longitude\nSalem,1,2\nsalem,3,4\n", "rows 2 and 3"),
    ],
)
def test_bad_overrides_name_the_cause(locate, tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        locate("Salem", overrides=write(tmp_path, text))


def record(number, name, group="P", aliases=""):
    fields = [number, name, name, aliases, 49.5, 36.1, group, "PPL", "UA", "", "07"]
    return "\t".join(map(str, [*fields, "", "", "", 0, "", 150, "", "2024-01-01"]))


def zipped(folder):
    lines = [record(90_000_001, "Vyhadanivka", aliases="Вигаданівка")]
    lines.append(record(90_000_002, "Vyhadana River", group="H"))
    with zipfile.ZipFile(folder / "UA.zip", "w") as archive:
        archive.writestr("readme.txt", "About this dump")
        archive.writestr("UA.txt", "\r\n".join(lines))
    return folder / "UA.zip"


def test_a_dump_gives_its_populated_places(tmp_path):
    [town] = dumps.read_dump(zipped(tmp_path)).values()
    assert (town.name, town.admin1, town.latitude) == ("Vyhadanivka", "UA.07", 49.5)


@pytest.mark.slow
def test_a_dump_joins_a_newly_built_index(locate, tmp_path, monkeypatch):
    monkeypatch.setenv("CELLDAY_CACHE", str(tmp_path / "cache"))
    rows = "Vyhadanivka, Kharkiv Oblast", "Вигаданівка", "Vyhadanivak, Ukraine"
    found = locate(*rows, "Kyiv", gazetteer=zipped(tmp_path))
    assert [row["latitude"] for row in found[:3]] == [49.5] * 3
    assert found[3]["method"] == "exact"


def test_bad_dumps_name_the_cause(locate, tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"No such file.*places\.gazetteer"):
        locate("Kyiv", gazetteer=tmp_path / "UA.zip")
    with pytest.raises(InputError, match="row 1: this is not a GeoNames record"):
        locate("Kyiv", gazetteer=write(tmp_path, "name,latitude\n", "UA.txt"))
    monkeypatch.setattr(dumps, "MAX_BYTES", 10)
    with pytest.raises(InputError, match="holds over 10 bytes"):
        dumps.read_dump(zipped(tmp_path))


def test_options_survive_json_with_paths_beside_the_study(tmp_path):
    server = {"url": "http://127.0.0.1:1", "email": "a@example.org"}
    given = {"overrides": "fix.csv", "gazetteer": "UA.zip", "nominatim": server}
    options = check_settings(places.PlaceOptions, given, tmp_path, "study.yml")
    assert options.gazetteer == (tmp_path / "UA.zip",)
    assert options.nominatim.answers.parent == tmp_path
    assert (
        places.PlaceOptions.model_validate(options.model_dump(mode="json")) == options
    )
