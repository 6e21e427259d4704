import socket

import numpy as np
import pytest

from cellday.coding.recipe import built_in, load_recipe
from cellday.common import embedding
from cellday.errors import InputError


def test_missing_extra_names_the_install_command(monkeypatch):
    monkeypatch.setattr(embedding, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"pip install '\.\[models\]'"):
        embedding.embed(["text"], "some/model")


def test_every_built_in_model_is_pinned():
    used = {
        model for name in built_in("recipe") for model in load_recipe(name).models()
    }
    assert used == set(embedding.REVISIONS)


@pytest.mark.parametrize(
    ("name", "revision"),
    [
        (embedding.DEFAULT_MODEL, embedding.REVISIONS[embedding.DEFAULT_MODEL]),
        (f"{embedding.DEFAULT_MODEL}@refs/pr/1", "refs/pr/1"),
        ("some/model", None),
    ],
)
def test_the_revision_that_is_asked_for(monkeypatch, name, revision):
    monkeypatch.setattr(embedding, "require_models", lambda _: None)
    monkeypatch.setattr(embedding, "_keep_quiet", lambda: None)
    asked = set()

    def build(source):
        asked.add((source.name, source.revision))
        raise OSError("absent")

    with pytest.raises(InputError, match="cannot be loaded: absent"):
        embedding.load_model(name, build)
    assert asked == {(name.partition("@")[0], revision)}


@pytest.mark.slow
class TestRealModel:
    @pytest.fixture(autouse=True)
    def _extra(self):
        pytest.importorskip("sentence_transformers")

    def test_translations_are_near_and_other_topics_far(self):
        texts = [
            "Protesters marched through the capital on Sunday.",
            "Des manifestants ont défilé dans la capitale dimanche.",
            "Bake the bread for forty minutes.",
            "",
        ]
        rows = embedding.embed([*texts, texts[0]])
        assert rows.dtype == np.float32
        assert np.linalg.norm(rows, axis=1) == pytest.approx(1, abs=1e-5)
        assert 1 - rows[0] @ rows[1] < 0.2
        assert 1 - rows[0] @ rows[2] > 0.7
        assert (rows[0] == rows[-1]).all()
        assert embedding.embed([]).shape == (0, rows.shape[1])

    def test_cached_model_loads_silently_without_the_network(self, monkeypatch, capfd):
        first = embedding.embed(["text"])
        embedding._encoder.cache_clear()
        capfd.readouterr()
        calls = []
        monkeypatch.setattr(socket.socket, "connect", calls.append)
        monkeypatch.setattr(socket.socket, "send", calls.append)
        monkeypatch.setattr("ssl.SSLSocket.send", calls.append)
        assert (embedding.embed(["text"]) == first).all()
        assert calls == []
        assert capfd.readouterr() == ("", "")

    def test_folders(self, tmp_path):
        embedding._encoder(embedding.DEFAULT_MODEL).save(
            str(tmp_path / "whole"), create_model_card=False
        )
        saved = embedding.embed(["text"], str(tmp_path / "whole"))
        assert saved == pytest.approx(embedding.embed(["text"]), abs=1e-6)
        (tmp_path / "whole/tokenizer.json").unlink()
        (tmp_path / "whole").rename(tmp_path / "part")
        with pytest.raises(InputError, match="cannot be loaded"):
            embedding.embed(["text"], str(tmp_path / "part"))
        with pytest.raises(InputError, match="no model folder"):
            embedding.embed(["text"], str(tmp_path / "absent"))
