"""Where made-up reports are placed. One run codes each table of cases."""

import pyarrow as pa
import pytest

from cellday.coding import name_index
from cellday.coding.lookup import located, look_up
from cellday.coding.place_names import place_names


def towns_by_document(rows):
    found = {}
    for row in rows:
        town = f"{row['city']}, {row['admin1']}"
        found.setdefault(row["document_id"], []).append(town)
    return found


def check(run, cases, **options):
    """Each case is a text, or a text and columns, with the towns that it gives."""
    documents = [
        article(text, id=str(number), **(columns[0] if columns else {}))
        for number, (text, *columns, _) in enumerate(cases)
    ]
    found = towns_by_document(run(documents, **options))
    assert [
        (text, "; ".join(found.get(str(number), [])))
        for number, (text, *_) in enumerate(cases)
    ] == [(text, expected) for text, *_, expected in cases]
    assert run.counts.documents["no_place"] == [case[-1] for case in cases].count("")


MARCHED = "Protesters marched"
NORWICH = {"city": "Norwich", "country": "UK"}


def test_names_as_people_write_them(run):
    cases = [
        (f"{MARCHED} in Portland", "Portland, Oregon"),
        (f"{MARCHED} in Portland, Maine, today", "Portland, Maine"),
        (f"{MARCHED} in Portland, Me., today", "Portland, Maine"),
        (f"{MARCHED} in Hammond, IN", "Hammond, Indiana"),
        ("protesters marched in Paris TX", "Paris, Texas"),
        (f"{MARCHED} in\nTulsa", "Tulsa, Oklahoma"),
        (f"{MARCHED} outside a Denver shop", "Denver, Colorado"),
        (f"{MARCHED} in St. Paul", "Saint Paul, Minnesota"),
        ("protesters marched in los angeles", "Los Angeles, California"),
        (f"{MARCHED} in Winston-Salem", "Winston-Salem, North Carolina"),
        (f"{MARCHED} in Sao Paulo", "São Paulo, São Paulo"),
        (f"{MARCHED} in Mityana", "Mityana, Central"),
        (f"{MARCHED} in Bangor, Wales, today", "Bangor, Wales"),
        (f"{MARCHED} near the White House", "Washington, District of Columbia"),
        (f"{MARCHED} in east London", "London, England"),
        (f"{MARCHED} in East London", "London, England"),
        (f"{MARCHED} in Nice", "Nice, Provence-Alpes-Côte-d’Azur"),
        ("N.Y.C. Protests Turn Violent", "New York City, New York"),
        ("PROTESTERS CLASH WITH POLICE IN TULSA", "Tulsa, Oklahoma"),
        ("Buffalo police fired tear gas at protesters", "Buffalo, New York"),
        ("Thousands joined the Leeds anti-war march today", "Leeds, England"),
        (f"{MARCHED} in the Serbian capital", "Belgrade, Central Serbia"),
        (f"{MARCHED} through Zambia's capital", "Lusaka, Lusaka"),
        (f"{MARCHED} in the capital of Zambia", "Lusaka, Lusaka"),
        (f"{MARCHED} outside Denver's Union Terminal", "Denver, Colorado"),
        ("Chicago teachers march against cuts", "Chicago, Illinois"),
        (f"{MARCHED} in Hyde Square, Leeds, today", "Leeds, England"),
        ("Rioters attacked a Leeds asylum seeker hotel", "Leeds, England"),
        (f"LUSAKA (Wire) - {MARCHED} on Monday.", "Lusaka, Lusaka"),
        (
            f"{MARCHED} in Boston, New York and Ferguson, Mo., today",
            "Boston, Massachusetts; Ferguson, Missouri; New York City, New York",
        ),
    ]
    check(run, cases)


@pytest.mark.parametrize("recipe", ["default", "nexus"])
def test_words_acronyms_people_and_causes_are_no_places(run, recipe):
    texts = [
        f"{MARCHED} across UK",
        f"{MARCHED} across the US",
        f"{MARCHED} at NATO summit",
        "Protesters clashed with police at MAGA rally",
        "Thousands of Kiwis protest against lockdown",
        "Brits protest in their thousands as protesters clash with police",
        "Protesters March in Surprise Move",
        "protesters marched in reading glasses",
        f"{MARCHED} in March",
        f"{MARCHED} in Uk",
        f"{MARCHED} in Central Park",
        f"{MARCHED} in Kent",
        f"{MARCHED} in Georgia's capital",
        f"{MARCHED} in the Scottish capital",
        f"{MARCHED} on Friday, Berlin said",
        f"{MARCHED} as Leeds closed its airport",
        "Roma protesters marched",
        f"{MARCHED} in Congress",
        f"{MARCHED} in Washington State",
        f"{MARCHED} on Lincoln Street",
        f"{MARCHED} at Columbia University",
        f"{MARCHED} at George Floyd vigil",
        f"{MARCHED}, the White House said",
        f"{MARCHED}, Mr. Houston told The Washington Post",
        f"{MARCHED} with Paris Jackson and a nurse from Knoxville",
        f"{MARCHED} against Beijing's plan",
        f"{MARCHED} against the war in Gaza",
        "Police clashed with Gaza protesters",
        f"{MARCHED} over the death of George Floyd in Minneapolis",
        f"{MARCHED} across Ohio after a stabbing in Dublin",
        f"{MARCHED} against Delhi violence",
        f"{MARCHED} against the attack on students in Delhi",
        f"{MARCHED} in solidarity with Hong Kong protesters",
        f"{MARCHED} for justice in Kolkata murder case",
        f"{MARCHED} for the release of activists held in Cairo",
        f"{MARCHED} across France as ministers met in Brussels",
        "Baltimore protests spread across the country",
        "Baltimore protesters blocked an Oakland freeway",
        "Naga protesters blocked a road",
        f"{MARCHED} in Guatemala",
    ]
    check(run, [(text, "") for text in texts], recipe=recipe)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"In Maine, {MARCHED.lower()} in Portland", "Portland, Maine"),
        (
            f"{MARCHED} in Hull and Leeds",
            "Kingston upon Hull, England; Leeds, England",
        ),
        (
            f"{MARCHED} in Tampa and St. Petersburg",
            "St. Petersburg, Florida; Tampa, Florida",
        ),
        (
            f"{MARCHED} in Boston and Paris",
            "Boston, Massachusetts; Paris, Île-de-France",
        ),
        (
            "Scottish protesters marched in Perth and Dundee",
            "Dundee, Scotland; Perth, Scotland",
        ),
        (
            f"{MARCHED} in Portland, Maine. Police arrested protesters in Portland.",
            "Portland, Maine",
        ),
        ("Protesters in Leeds demanded a deal in Cairo", "Leeds, England"),
        ("Hong Kong protesters marched in London", "London, England"),
        (f"{MARCHED} in Brooklyn and across New York City", "New York City, New York"),
        (
            f"{MARCHED} in Minneapolis and St. Paul",
            "Minneapolis, Minnesota; Saint Paul, Minnesota",
        ),
        (f"{MARCHED} in Springfield", ""),
        (f"{MARCHED} in Perth and Dundee", "Dundee, Scotland; Perth, Scotland"),
        (f"{MARCHED} in Dundee and Perth", "Dundee, Scotland; Perth, Scotland"),
        (f"{MARCHED} in Paris and Dallas", "Dallas, Texas; Paris, Île-de-France"),
    ],
)
def test_places_named_together_settle_each_other(run, text, expected):
    check(run, [(text, expected)])


def test_a_documents_own_place_settles_homonyms_and_beats_weak_names(run):
    denver = {"city": "Denver", "state": "Colorado"}
    cases = [
        (f"{MARCHED} in Salem", {"city": "Salem", "state": "Ohio"}, "Salem, Ohio"),
        (f"{MARCHED} in London", {"place": "London, KY"}, "London, Kentucky"),
        (f"{MARCHED} in Portland", {"state": "ME"}, "Portland, Maine"),
        (
            f"{MARCHED} in Portland",
            {"city": "Zzyzxq", "state": "ME"},
            "Portland, Maine",
        ),
        (f"{MARCHED} in Portland", {"lat": 44.1, "lon": -70.2}, "Portland, Maine"),
        (f"{MARCHED} in Birmingham", {"country": "US"}, "Birmingham, Alabama"),
        (f"{MARCHED} at Lincoln and Alameda", denver, "Denver, Colorado"),
        (f"{MARCHED} in Whittier", denver, "Denver, Colorado"),
        (f"{MARCHED} across Colorado", denver, "Denver, Colorado"),
        (f"{MARCHED} across France", denver, ""),
        (f"{MARCHED} in Boulder", denver, "Boulder, Colorado"),
        (f"{MARCHED} in Minneapolis", denver, "Minneapolis, Minnesota"),
        (f"{MARCHED} in Ely, Nevada", denver, "Ely, Nevada"),
        (f"{MARCHED} in London", {"country": "Canada"}, "London, Ontario"),
        (f"{MARCHED} in Perth", {"country": "UK"}, "Perth, Scotland"),
        (f"{MARCHED} in Paris", {"country": "US"}, "Paris, Île-de-France"),
        (f"{MARCHED} demanding free votes in Minsk", denver, "Denver, Colorado"),
        (f"{MARCHED} against the coup in Myanmar", denver, "Denver, Colorado"),
        (f"{MARCHED} against cuts in Boulder", denver, "Boulder, Colorado"),
        ("Protests over pensions erupt in Lyon", denver, "Lyon, Auvergne-Rhône-Alpes"),
        ("Norfolk Police arrested protesters", NORWICH, "Norwich, England"),
    ]
    check(run, cases)


def test_a_lone_name_in_a_column_is_weighed_like_one_in_the_text(run):
    cases = [
        (f"{MARCHED} in Hull", {"city": "Hull"}, "Kingston upon Hull, England"),
        (MARCHED, {"place": "Newcastle"}, "Newcastle upon Tyne, England"),
        (f"{MARCHED} in Portland, Maine", {"city": "Portland"}, "Portland, Maine"),
        (
            f"{MARCHED} in Perth and Dundee",
            {"city": "Perth"},
            "Dundee, Scotland; Perth, Scotland",
        ),
        (MARCHED, {"city": "Springfield"}, ""),
        (MARCHED, {"city": "Leeds"}, "Leeds, England"),
        (MARCHED, {"city": "Cardiff"}, "Cardiff, Wales"),
    ]
    check(run, cases)


def test_background_gives_no_place_and_no_day(run):
    sequels = [
        "The demonstration comes a day after riots in Cardiff.",
        "It follows protests in Cardiff and Glasgow on Monday.",
        "Its members have held rallies in Cardiff in recent weeks.",
        "Previous protests in Cardiff turned violent.",
        "Protesters clashed with police in Cardiff in March.",
        "Students marched in Cardiff in March.",
        "One of the protesters was Ann Lee, 40, a retired teacher in Cardiff.",
        "Cleveland Police have confirmed that ten protesters were arrested.",
        "Cleveland Police arrested ten protesters.",
        "Sheffield police said that the protest was peaceful.",
    ]
    rows = run([article(f"{MARCHED} in Leeds. {one}") for one in sequels])
    assert [(row["city"], row["date"]) for row in rows] == [
        ("Leeds", "2020-06-03")
    ] * len(sequels)


def test_a_lead_that_looks_back_a_little_is_no_background(run):
    leads = [
        "Crowds marched in Leeds against a housing law that was passed in 2019.",
        "Thousands have marched in Leeds in the largest protest in recent years.",
        "Students have been marching in Leeds since the morning.",
    ]
    check(run, [(f"Thousands march\n{one}", "Leeds, England") for one in leads])


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        (["Leeds", "Glasgow", "Sheffield", "Cardiff"], "Newcastle upon Tyne, England"),
        (["Sydney", "Brisbane", "Canberra", "Hobart"], "Newcastle, New South Wales"),
    ],
)
def test_the_rest_of_the_corpus_settles_homonyms(run, others, expected):
    documents = [
        article(f"Day {day} of rain in {town}") for town in others for day in range(5)
    ]
    report = article(f"{MARCHED} in Newcastle", id="report")
    for corpus in ([report, *documents], [*documents, report]):
        assert towns_by_document(run(corpus)) == {"report": [expected]}


def test_a_capital_holds_its_own_against_the_corpus(run):
    towns = ["Chicago", "Houston", "Leeds", "Glasgow", "Sydney"]
    documents = [
        article(f"Day {n} of rain in {one}") for one in towns for n in range(9)
    ]
    rows = run([*documents, article(f"{MARCHED} in Dublin")])
    assert [row["country"] for row in rows] == ["IE"]


def test_a_towns_own_point_agrees_with_the_lookup():
    """Thinning takes a town in a text and the same town in a column as one place."""
    keys = "denver", "leeds", "sao paulo", "hull", "singapore", "nyc", "mityana"
    towns = [place_names().candidates(key)[0] for key in keys]
    asked = [
        {"city": one.main_name, "admin1": one.admin1, "country": one.country}
        for one in towns
    ]
    assert all(one.point for one in towns)
    for own, looked_up in zip(located(towns).values(), look_up(asked), strict=True):
        assert own.items() <= looked_up.items()


def test_a_damaged_index_of_names_is_built_again(tmp_path, monkeypatch):
    spellings = pa.table({"name": ["Saint Ives", "Ely"], "kind": ["town", "town"]})
    built = []
    monkeypatch.setattr(name_index, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(name_index, "_spellings", lambda: built.append(1) or spellings)
    first = name_index.name_index()
    assert first["key"].to_pylist() == ["ely", "st", "st ives"]
    assert (name_index.name_index(), len(built)) == (first, 1)
    (path,) = tmp_path.glob("names/*")
    path.write_bytes(path.read_bytes()[:100])
    assert (name_index.name_index(), len(built)) == (first, 2)


def test_each_place_has_its_own_day_and_phrase(run):
    first = f"{MARCHED} in Leeds on Friday and in Glasgow on Saturday."
    second = "On Sunday, police arrested protesters in Cardiff."
    rows = run([article(f"{first} {second}")])
    assert [(row["city"], row["date"], row["phrase"]) for row in rows] == [
        ("Leeds", "2020-05-29", first),
        ("Glasgow", "2020-05-30", first),
        ("Cardiff", "2020-05-31", second),
    ]


@pytest.mark.parametrize(
    ("stamp", "town", "day"),
    [
        ("2020-06-14T01:30:00Z", "Seattle", "13"),
        ("Sun Jun 14 01:30:00 +0000 2020", "Seattle", "13"),
        ("2020-06-14T20:00:00+00:00", "Sydney", "15"),
        ("2020-06-14T00:00:00Z", "Seattle", "14"),
        ("2020-06-14T01:30:00-07:00", "Seattle", "14"),
        ("2020-06-14 01:30:00", "Seattle", "14"),
    ],
)
def test_a_stamp_in_utc_is_read_in_the_places_own_day(run, stamp, town, day):
    (row,) = run([{"date": stamp, "text": f"{MARCHED} in {town} today"}])
    assert row["date"] == f"2020-06-{day}"


def article(text, **others):
    return {"date": "2020-06-03", "text": text, **others}


@pytest.mark.parametrize(
    ("mentions", "expected"),
    [("nearest", ["Denver"]), ("first", ["Boston"]), ("all", ["Boston", "Denver"])],
)
def test_choice_among_mentions(run, mentions, expected):
    text = (
        "In Boston and, some hours later, in Denver protesters marched, "
        "angry at Moscow's plan."
    )
    rows = run([article(text)], f"place: {{mentions: {mentions}}}")
    assert [row["city"] for row in rows] == expected


def test_section_settles_homonyms_and_stands_in_for_a_place(run):
    rows = run(
        [
            article("Protesters marched in Birmingham.", section="World"),
            article("Protesters marched in Birmingham.", section="U.S."),
            article("Protesters marched downtown.", section="New York"),
            article("Protesters marched downtown.", section="U.S."),
        ]
    )
    assert [row["admin1"] for row in rows] == ["England", "Alabama", "New York"]


def test_a_state_is_a_place_only_if_the_recipe_says_so(run):
    documents = [article("Protesters marched across Kentucky.")]
    assert run(documents, "nexus") == []
    (row,) = run(documents, "place: {min_precision: admin1}")
    assert (row["city"], row["admin1"], row["precision"]) == ("", "Kentucky", "admin1")


def test_finest_location_tag_wins(run):
    tags = ["United States", "Minnesota", "Duluth (Minn)", "Louisville (Ky)"]
    keywords = [{"name": "persons", "value": "Houston"}]
    keywords += [{"name": "glocations", "value": tag} for tag in tags]
    recipe = "place: {sources: tags, min_precision: country}"
    (row,) = run([article("Protesters marched.", keywords=keywords)], recipe)
    assert (row["city"], row["admin1"]) == ("Duluth", "Minnesota")


def test_a_span_is_not_spread_over_several_towns(run):
    text = "On a third night of protests, crowds marched in "
    assert len(run([article(text + "Denver.")])) == 3
    assert len(run([article(text + "Denver and Boston.")])) == 2
