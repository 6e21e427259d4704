import pytest

import cellday
from cellday.results.notes import notes_on

GOLD = """date,city,admin1,country,latitude,longitude
2021-03-01,Zzyzzx,Borno,Nigeria,11.4,13.9
2021-03-02,Maiduguri,Borno,Nigeria,11.85,13.16
"""
NAMED = "date,city,admin1,country\n2021-03-01,Zzyzzx,Borno,Nigeria\n" + "".join(
    f"2021-03-01,Qqzzy {letter},Borno,Nigeria\n" for letter in "ABCDE"
)


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("places")
    files = {
        "gold": GOLD,
        "named": NAMED,
        "pointed": "date,city,latitude,longitude\n2021-03-01,Qqzzy A,11.4,13.9\n",
        "spain": "date,city\n"
        + "2021-03-01,Bilbao\n"
        + "2021-03-01,Sevilla\n2021-03-01,Alicante\n2021-03-01,Córdoba\n",
        "bare": "date,city\n2021-03-01,Córdoba\n2021-03-01,Portland\n",
    }
    for name, text in files.items():
        (folder / f"{name}.csv").write_text(text, "utf-8")
    gold, *systems = (folder / f"{name}.csv" for name in files)
    with cellday.score(gold=gold, systems=systems, out=folder / "out") as results:
        yield results


def test_the_gold_list_places_names_and_another_system_does_not(results):
    methods = results.places.set_index("city")["method"]
    assert (methods["Zzyzzx"], methods["Qqzzy A"]) == ("gold", None)


def test_each_list_reads_a_bare_name_by_its_own_rows(results):
    rows = results.places.query("city == 'Córdoba'").set_index("read_in")
    assert rows["country_code"].to_dict() == {"spain": "ES", "bare": "AR"}


def test_candidates_say_why_oregon(results):
    rows = results.place_candidates.query("name == 'Portland'").sort_values("rank")
    first, second = rows.head(2).itertuples()
    assert (first.resolved_name, first.is_chosen) == ("Portland, Oregon, US", True)
    assert first.reason == "the next best place is smaller"
    assert (second.is_chosen, second.reason) == (False, "smaller")


def test_a_note_gives_the_command_for_a_country_with_many_unfound_names(results):
    assert any("`cellday places download NG`" in note for note in notes_on(results))
