import pytest

from cellday.coding import detect, models
from cellday.errors import InputError

SENTIMENT = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"


def test_each_text_reaches_the_model_once():
    seen = []
    lengths = models.Remembering(
        "", lambda texts: seen.extend(texts) or [*map(len, texts)]
    )
    assert lengths(["ccc", "a", "ccc"]) == [3, 1, 3]
    assert lengths(["bb", "a"]) == [2, 1]
    assert seen == ["a", "ccc", "bb"]


@pytest.mark.slow
class TestRealModels:
    @pytest.fixture(autouse=True)
    def _extra(self):
        pytest.importorskip("sentence_transformers")

    @pytest.mark.parametrize(
        "recipe", ["eventminer", "eventminer-all", "eventminer-us"]
    )
    def test_eventminer(self, run, tweet, recipe):
        texts = [
            "Protesters are marching in Denver!",
            "Big crowd at the bakery in Tulsa",
        ]
        (row,) = run([tweet(text) for text in texts * 5], recipe)
        assert row["city"] == "Denver"

    @pytest.mark.parametrize(
        ("recipe", "text"),
        [
            ("noconflict-tweets", "Hundreds of us marched against police violence"),
            ("handshakes", "Miles de manifestantes protestaron hoy contra el racismo"),
        ],
    )
    def test_geotagged_tweets(self, run, tweet, recipe, text):
        tweets = [tweet(text, 1, "Austin, TX"), tweet("I baked bread", 1, "Tulsa, OK")]
        assert [row["city"] for row in run(tweets, recipe)] == ["Austin"]

    def test_dedup(self, run, tweet):
        texts = [
            "Hundreds of protesters marched through Denver today",
            "Today hundreds of demonstrators marched in Denver #BLM",
            "Police fired tear gas at looters outside a Denver shoe shop",
        ]
        rows = run(list(map(tweet, texts)), "nexus-dedup-tweets")
        assert [row["text"] for row in rows] == [texts[0], texts[2]]

    def test_entities_in_a_text_longer_than_the_model_reads(self, run):
        text = "Protesters marched in Ely and Denver on Monday. " + "So it went. " * 500
        rows = run([{"date": "2020-06-03", "text": text}], "dadefrni")
        assert [row["city"] for row in rows] == ["Denver", "Ely"]

    def test_classifier_with_labels_of_its_own(self, tmp_path):
        def with_label(label):
            path = tmp_path / "recipe.yml"
            path.write_text(
                f"detect: {{lexicon: null, model: {SENTIMENT}, label: {label}}}"
            )
            return detect(["An awful day.", "A lovely day."], path).tolist()

        assert with_label("negative") == [True, False]
        with pytest.raises(InputError, match="NEGATIVE, POSITIVE"):
            with_label("protest")

    def test_model_for_another_task_is_refused(self):
        with pytest.raises(InputError, match="not trained for text-classification"):
            models.classifier("dslim/bert-base-NER", None, "O")(["text"])
