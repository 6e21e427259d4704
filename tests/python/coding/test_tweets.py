import json

import numpy as np
import pytest

MARCHED = "Hundreds of protesters marched today"


def summary(rows):
    return [(row["city"], int(row["date"][-2:])) for row in rows]


def test_nexus_reads_the_text_and_then_the_geotag(run, tweet):
    rows = run(
        [
            tweet(f"{MARCHED} in Denver", place="Austin, TX", number=7),
            tweet(MARCHED, place="Austin, TX"),
            tweet(MARCHED),
            tweet("Lunch in Denver", place="Austin, TX"),
            tweet(f"{MARCHED} #SeattleProtest"),
            tweet("So…", extended_tweet={"full_text": f"So {MARCHED} in Tulsa"}),
        ],
        "nexus",
    )
    assert [row["city"] for row in rows] == ["Denver", "Austin", "Seattle", "Tulsa"]
    assert rows[0]["document_id"] == "1267000000000000007"
    assert (run.counts.documents["no_place"], run.counts.documents["no_protest"]) == (
        1,
        1,
    )


def test_points_and_boxes(run, tweet):
    def boxed(name, size):
        corners = [[-105, 39.7], [-105, 39.7 + size], [-105 + size, 39.7 + size]]
        place = {"full_name": name, "bounding_box": {"coordinates": [corners]}}
        return tweet(MARCHED) | {"place": place}

    point = {"type": "Point", "coordinates": [-97.74, 30.27]}
    rows = run(
        [
            tweet(MARCHED, place="Boston, MA", coordinates=point),
            boxed("Memphis", 0),  # A restaurant's name.
            boxed("Zzyzxqq Heights", 0.2),
            boxed("Colorado, USA", 4),
        ],
        "nexus",
    )
    points = [(float(row["latitude"]), float(row["longitude"])) for row in rows]
    assert points == [(30.27, -97.74), (39.7, -105), (39.8, -104.9)]


def test_api_2_takes_a_retweets_original_but_not_a_quoted_tweet(run):
    other = {
        "text": f"{MARCHED}!",
        "created_at": "2020-06-01T10:00:00.000Z",
        "geo": {"full_name": "Tulsa, OK", "country_code": "US"},
    }
    own = {"id": "1", "text": MARCHED, "created_at": "2020-06-04T23:59:59.000Z"}
    own["geo"] = {"full_name": "Austin, TX", "country_code": "US"}
    kinds = ("retweeted", "quoted")
    rows = run(
        [own | {"referenced_tweets": [other | {"type": kind}]} for kind in kinds]
    )
    assert summary(rows) == [("Tulsa", 1), ("Austin", 4)]


def test_noconflict_takes_place_and_day_from_the_original(run, tweet, fake_models):
    original = tweet(MARCHED, day=1, place="Tulsa, OK")
    retweet = tweet("RT @a: Hundreds of…", 3, "Austin, TX", retweeted_status=original)
    rows = run([retweet, tweet(MARCHED, 4, "Austin, TX")], "noconflict-tweets")
    assert summary(rows) == [("Tulsa", 1), ("Austin", 4)]


@pytest.mark.parametrize("recipe", ["handshakes", "noconflict-tweets"])
def test_model_sees_only_tweets_with_a_place(run, tweet, fake_models, recipe):
    tweets = [tweet(f"{MARCHED} in Denver"), tweet("Lunch", 1, "Tulsa, OK")]
    tweets.append(tweet(MARCHED, 2, "Austin, TX"))
    assert summary(run(tweets, recipe)) == [("Austin", 2)]
    assert fake_models == ["Lunch", MARCHED]
    assert summary(run(tweets, recipe, keep_unplaced=True)) == [("", 1), ("Austin", 2)]


@pytest.mark.parametrize(
    ("recipe", "expected"),
    [
        (
            "eventminer-all",
            [("Denver", 1), ("Denver", 2), ("Toronto", 2), ("Denver", 4)],
        ),
        ("eventminer", [("Denver", 1), ("Toronto", 2), ("Denver", 4)]),
        ("eventminer-us", [("Denver", 1), ("Denver", 4)]),
    ],
)
def test_eventminer(run, tweet, fake_models, recipe, expected):
    counts = [("Denver", 1, 4), ("Denver", 2, 6), ("Toronto", 2, 5), ("Denver", 3, 4)]
    tweets = [
        tweet(f"{MARCHED} in {town}", day)
        for town, day, count in [*counts, ("Denver", 4, 5)]
        for _ in range(count)
    ]
    # A geotag and a name in the text count towards the same place.
    tweets += [tweet(MARCHED, 1, "Denver, CO"), tweet("Lunch in Denver", 3)]
    assert summary(run(tweets, recipe)) == expected
    assert "Lunch in Denver" not in fake_models


def test_dedup_drops_only_like_texts_of_one_place_and_day(run, tweet, monkeypatch):
    def embed(texts, model):
        return np.array(
            [[1, 0] if "marched" in text else [0, 1] for text in texts], "f"
        )

    monkeypatch.setattr("cellday.common.embedding.embed", embed)
    monkeypatch.setattr("cellday.coding.pipeline.require_models", lambda _: None)
    tweets = [
        tweet(f"{MARCHED} in Denver", 2, number=1),
        tweet(f"{MARCHED} in Denver", 1, number=2),
        tweet(f"Wow. {MARCHED} in Denver", 2, number=3),
        tweet("Protesters blocked a road in Denver", 2, number=4),
        tweet(f"{MARCHED} in Tulsa", 2, number=5),
    ]
    rows = run(tweets, "nexus-dedup-tweets")
    assert [row["document_id"][-1] for row in rows] == ["1", "2", "4", "5"]


def test_batch_size_changes_nothing(run, tweet, monkeypatch):
    random = np.random.default_rng(0)
    towns = random.choice(["Denver", "Tulsa", "Boston", "town"], 120)
    tweets = [
        tweet(f"{MARCHED} in {town}", int(random.integers(1, 12)), number=number)
        for number, town in enumerate(towns)
    ]
    recipe = "thin: {least_reports: 3, only_new_places: true, dedupe: {km: 2}}"
    whole = run(tweets, recipe, keep_unplaced=True)
    assert 0 < run.counts.events_written < run.counts.events_found

    from cellday.coding import documents

    read = documents.read_records
    monkeypatch.setattr(documents, "_BATCH_ROWS", 1)
    monkeypatch.setattr(
        documents,
        "read_records",
        lambda *given: (
            batch.slice(start, 17)
            for batch in read(*given)
            for start in range(0, len(batch), 17)
        ),
    )
    assert run(tweets, recipe, keep_unplaced=True) == whole


def test_api_2_pages_are_joined_with_what_they_include(run):
    own = {"text": MARCHED, "created_at": "2020-06-04T10:00:00.000Z"}
    original = own | {"id": "9", "created_at": "2020-06-02", "geo": {"place_id": "b"}}
    places = [
        {"id": "a", "full_name": "Austin, TX"},
        {"id": "b", "full_name": "Tulsa, OK"},
    ]
    retweet = own | {"id": "2", "referenced_tweets": [{"type": "retweeted", "id": "9"}]}
    located = own | {"id": "1", "geo": {"place_id": "a"}}
    includes = {"places": places, "tweets": [original]}
    rows = run(
        [
            {"data": [located, retweet], "includes": includes},
            {"data": "lost", "includes": includes},
            {"data": located, "includes": includes},
        ]
    )
    assert summary(rows) == [("Austin", 4), ("Tulsa", 2), ("Austin", 4)]
    assert run.counts.documents["broken"] == 1


def test_an_accounts_own_archive(run, tweet):
    own = tweet(None, full_text=f"{MARCHED} in Denver")
    assert summary(run([{"tweet": own}] * 2)) == [("Denver", 1)] * 2


@pytest.mark.parametrize("others", [{}, {"matching_rules": [{"id": "7"}]}])
@pytest.mark.parametrize("sheet", [None, "data"])
def test_a_response_with_one_tweet_and_no_includes(run, tmp_path, sheet, others):
    text, stamp = "Protesters marched in Tulsa", "2020-06-04T18:00:00.000Z"
    response = {"data": {"id": "1", "text": text, "created_at": stamp}} | others
    (tmp_path / "response.json").write_text(json.dumps(response))
    assert summary(run(tmp_path / "response.json", sheet=sheet)) == [("Tulsa", 4)]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("sheet", [None, "data"])
def test_a_file_that_is_one_api_2_response(run, tmp_path, indent, sheet):
    own = {"text": MARCHED, "created_at": "2020-06-04T18:00:00.000Z"}
    response = {
        "data": [own | {"id": key, "geo": {"place_id": key}} for key in "12"],
        "includes": {
            "users": [{"id": "5", "username": "someone"}],
            "tweets": [own | {"id": "9"}],
            "places": [
                {"id": "1", "full_name": "Austin, TX"},
                {"id": "2", "full_name": "Tulsa, OK"},
            ],
        },
        "meta": {"result_count": 2},
    }
    (tmp_path / "response.json").write_text(json.dumps(response, indent=indent))
    rows = run(tmp_path / "response.json", sheet=sheet)
    assert summary(rows) == [("Austin", 4), ("Tulsa", 4)]


def test_a_search_that_found_nothing_holds_no_documents(run, tmp_path):
    path = tmp_path / "response.json"
    path.write_text('{"meta": {"result_count": 0}}')
    assert run(path) == []
    assert sum(run.counts.documents.values()) == 0
