import hashlib
import zipfile

import pandas as pd
import pytest

import cellday
from cellday import places
from cellday.common import database
from cellday.common.settings import check_settings
from cellday.errors import InputError
from cellday.places.gazetteer import files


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


def test_an_override_reaches_its_town_however_free_text_has_it(locate, tmp_path):
    path = write(tmp_path, "city,admin1,lat,lon\nLangley,VA,1,2\nChicago,,3,4\n")
    corrected = ["Langley VA", "Langley (VA)", "Main Street, Langley, Virginia"]
    corrected += ["City Hall, Langley, VA"]
    others = ["Langley WA", "Chicago Heights", "Oak Park, Chicago, IL"]
    found = locate(*corrected, *others, overrides=path)
    assert [row["latitude"] for row in found[:4]] == [1] * 4
    assert [row["city"] for row in found[4:]] == [
        "Langley",
        "Chicago Heights",
        "Oak Park",
    ]
    assert found[4]["admin1"] == "Washington"


def test_a_towns_override_leaves_the_units_of_its_name_alone(locate, tmp_path):
    text = "city,admin1,lat,lon\nNew York,NY,1,2\nCook,,3,4\nDowntown,,,\n"
    rows = ["Rochestr, New York, USA", "Qzxvton, New York, USA", "Chicgao, Cook, IL"]
    rows += [f"{spot}, Downtown, Boise, ID" for spot in ("City Hall", "Main Street")]
    found = locate(*rows, overrides=write(tmp_path, text))
    towns = [row["city"] for row in found]
    assert towns == ["Rochester", None, "Chicago", "Boise", "Boise"]


def test_an_override_holds_whatever_else_its_list_has(locate, tmp_path):
    path = write(tmp_path, "city,admin1,lat,lon\nCapitol Hill,WA,47.1,-122.1\n")
    rows = "Chicago, IL", "Denver, CO", "Capitol Hill, WA"
    found = locate(*rows, overrides=path, as_one_list=True)
    assert found[-1]["latitude"] == 47.1


def test_tables_stand_for_overrides_a_gazetteer_and_unnamed_lists():
    events = pd.DataFrame({"date": "2020-06-01", "city": ["Qzxv", "Zzyq"]})
    known = events.drop(columns="date").assign(latitude=41.6, longitude=[-87, -88])
    results = cellday.score(
        gold=events,
        systems=[events, events[:1]],
        places={"overrides": known[:1], "gazetteer": [known[1:]]},
        scores_only=True,
    )
    assert set(results.places.method) == {"override", "gazetteer"}
    recall = results.leaderboard.set_index("system").match_recall
    assert dict(recall) == {"system_1": 1, "system_2": 0.5}


def test_a_blank_row_that_the_report_offered_changes_nothing(locate, tmp_path):
    text = "city,latitude,longitude,rows_not_found\nBoston,,,3\nSalem,1,2,1\n"
    boston, salem = locate("Boston, MA", "Salem", overrides=write(tmp_path, text))
    assert (round(boston["latitude"]), salem["latitude"]) == (42, 1)


def test_overrides_may_have_a_title_and_blank_rows(locate, tmp_path):
    text = "Corrections,,\n,,\n Place ,LAT,Lon\nSalem,1,2\n,,\n\nBoston,,\nBoston,3,4\n"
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
        ("place,a,b\nSalem,1,2\n", "needs the columns latitude and longitude"),
        ("place,latitude,longitude\nSalem,91,2\n", "row 2: latitude is '91'"),
        ("place,latitude,longitude\nSalem,1,\n", "row 2: longitude is ''"),
        ("place,latitude,longitude\nSalem,1,2\n,1,2\n", "row 3: it names no place"),
        ("place,latitude,longitude\nSalem,1,2\nsalem,3,4\n", "rows 2 and 3"),
    ],
)
def test_bad_overrides_name_the_cause(locate, tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        locate("Salem", overrides=write(tmp_path, text))


def record(number, name, point, feature="P PPL", admin2="", aliases="", people=0):
    fields = [number, name, name, aliases, *point, *feature.split(), "UA", "", "07"]
    fields += [admin2, "", "", people, "", 150, "", f"2024-01-0{number % 10}"]
    return "\t".join(map(str, fields))


def zipped(folder):
    lines = [
        record(
            90_000_001, "Vyhadanivka", (49.1, 35.4), aliases="Вигаданівка", people=9
        ),
        record(90_000_002, "Vyhadanivka", (50.0, 37.5)),
        record(90_000_003, "Vyhadana River", (49.5, 36.1), "H STM"),
        record(90_000_004, "Vyhadanyi Airport", (49.6, 36.1), "S AIRP"),
        record(90_000_005, "Staryi Raion", (50.05, 37.45), "A ADM2H", 90_000_005),
    ]
    with zipfile.ZipFile(folder / "UA.zip", "w") as archive:
        archive.writestr("readme.txt", "About this dump")
        archive.writestr("UA.txt", "\r\n".join(lines))
    return folder / "UA.zip"


@pytest.mark.slow
def test_dumps_and_tables_join_the_gazetteer(locate, tmp_path, monkeypatch):
    monkeypatch.setenv("CELLDAY_CACHE", str(tmp_path / "cache"))
    table = "Village;Governorate;Lat;Lon\nQqzzy;Homs;34,5;37,1\nHoms;Homs;34,7;36,7\n"
    given = [zipped(tmp_path), write(tmp_path, table, "known.csv")]
    expected = {
        "Vyhadanivka, Kharkiv Oblast": (49.1, "gazetteer"),
        "Вигаданівка": (49.1, "gazetteer"),
        "Vyhadanivak, Staryi Raion, Ukraine": (50.0, "typo"),
        "Vyhadanivka, Staryi Raion, Kharkiv Oblast": (50.0, "gazetteer"),
        "Zzyzzx, Staryi Raion, Kharkiv Oblast": (50.05, "unit"),
        "Vyhadanyi Airport": (49.6, "gazetteer"),
        "Vyhadana River": (None, None),
        "Qqzzy, Homs, Syria": (34.5, "gazetteer"),
        "Qqzzy, Aleppo, Syria": (None, None),
        "Homs, Homs, Syria": (34.7, "gazetteer"),
    }
    point = {"latitude": 49.1, "longitude": 35.4}
    *found, village = locate(*expected, point, gazetteer=given)
    assert [(row["latitude"], row["method"]) for row in found] == [*expected.values()]
    assert (village["city"], village["town_population"]) == ("Vyhadanivka", 9)
    with database.connect() as connection:
        places.attach_gazetteer(connection, places.PlaceOptions(gazetteer=given))
        dump, _ = connection.table("gazetteer.files").to_arrow_table().to_pylist()
        # Away from its own countries, a file changes nothing.
        plain = places.gazetteer_path(places.PlaceOptions())
        connection.execute(f"attach '{plain}' as plain (read_only)")
        for rows in (
            "* from {}.towns",
            "* exclude (unit_key, label_code) from {}.units",
        ):
            own, built_in = (
                connection.sql(f"select {rows.format(one)}").filter("country = 'NG'")
                for one in ("gazetteer", "plain")
            )
            assert len(own) == len(built_in) > 0 == len(own.except_(built_in))
    assert dump["sha256"] == hashlib.sha256(given[0].read_bytes()).hexdigest()
    assert (str(dump["dump_date"]), dump["place_count"]) == ("2024-01-05", 3)


def test_bad_gazetteer_files_name_the_cause(locate, tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"No such file.*places\.gazetteer"):
        locate("Kyiv", gazetteer=tmp_path / "UA.zip")
    with pytest.raises(InputError, match="cellday places download TV"):
        locate("Kyiv", gazetteer="tv")
    cut = record(1, "Whole", (1, 2)) + "\n" + record(2, "Cut", (1, 2))[:15]
    with pytest.raises(InputError, match="row 2: this is not a GeoNames record"):
        locate("Kyiv", gazetteer=write(tmp_path, cut, "UA.txt"))
    monkeypatch.setattr(files, "MAX_BYTES", 10)
    with pytest.raises(InputError, match="holds over 10 bytes"):
        locate("Kyiv", gazetteer=zipped(tmp_path))


def test_options_survive_json_with_paths_beside_the_study(tmp_path):
    server = {"url": "http://127.0.0.1:1", "email": "a@example.org"}
    given = {"overrides": "fix.csv", "gazetteer": ["UA.zip", "no"], "nominatim": server}
    options = check_settings(places.PlaceOptions, given, tmp_path, "study.yml")
    assert options.gazetteer == (tmp_path / "UA.zip", "NO")
    assert options.nominatim.answers.parent == tmp_path
    assert (
        places.PlaceOptions.model_validate(options.model_dump(mode="json")) == options
    )
