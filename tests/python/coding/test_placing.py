import pytest

from cellday.coding.mentions import MentionFinder


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A march in Portland", ["Portland, Oregon"]),
        ("A march in Portland, Maine, today", ["Portland, Maine"]),
        ("A march in Portland, Me., today", ["Portland, Maine"]),
        ("A march in Hammond, IN", ["Hammond, Indiana"]),
        ("a march in Paris TX", ["Paris, Texas"]),
        ("In Maine, people marched in Portland", ["Portland, Maine"]),
        ("People marched in St. Paul", ["Saint Paul, Minnesota"]),
        ("people marched in los angeles", ["Los Angeles, California"]),
        ("People marched in Winston-Salem", ["Winston-Salem, North Carolina"]),
        ("People marched in Sao Paulo", ["São Paulo, São Paulo"]),
        ("People marched near the White House", ["Washington, District of Columbia"]),
        ("N.Y.C. Protests Turn Violent", ["New York City, New York"]),
        (
            "People marched in Boston, New York and Ferguson, Mo., today",
            ["Boston, Massachusetts", "New York City, New York", "Ferguson, Missouri"],
        ),
        ("People marched in Washington State", []),
        ("The White House said nothing", []),
        ("Police Mourn George Floyd and Breonna Taylor in March", []),
        ("Speaker Nancy Pelosi and Mr. Houston told The Washington Post", []),
        ("Anger at the death of George Floyd in Minneapolis", []),
    ],
)
def test_towns_in_text(text, expected):
    places = [mention.place for mention in MentionFinder().find(text)]
    towns = [f"{one.main_name}, {one.admin1}" for one in places if one.kind == "town"]
    assert towns == expected


def article(text, **others):
    return {"date": "2020-06-03", "text": text, **others}


@pytest.mark.parametrize(
    ("mentions", "expected"),
    [("nearest", ["Denver"]), ("first", ["Boston"]), ("all", ["Boston", "Denver"])],
)
def test_choice_among_mentions(run, mentions, expected):
    text = (
        "In Boston, a quiet day, but protesters marched in Denver, "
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
