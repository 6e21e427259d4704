import csv
import json
import re

import pytest

from cellday.coding import code, models


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def run(tmp_path):
    """Code made-up documents, given as records or as a file, and read the rows back."""

    def run(documents, recipe="default", **options):
        if isinstance(documents, list):
            lines = "".join(json.dumps(each) + "\n" for each in documents)
            documents = tmp_path / "documents.jsonl"
            documents.write_text(lines, "utf-8")
        if ":" in recipe:
            (tmp_path / "recipe.yml").write_text(recipe, "utf-8")
            recipe = tmp_path / "recipe.yml"
        run.counts = code(documents, recipe, tmp_path / "events.csv", **options)
        if "rejected" in options:
            run.rejected = rows_of(options["rejected"])
        return rows_of(tmp_path / "events.csv")

    return run


@pytest.fixture
def tweet():
    """Makes a tweet in the shape of Twitter's API 1.1."""

    def tweet(text, day=1, place=None, number=1, **others):
        weekday = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"][day % 7]
        return {
            "created_at": f"{weekday} Jun {day:02} 18:30:05 +0000 2020",
            "id": 1267000000000000000 + number,
            "id_str": str(1267000000000000000 + number),
            "text": text,
            "user": {"location": "Boise, ID"},
            "coordinates": None,
            "place": place and {"full_name": place, "country_code": None},
            **others,
        }

    return tweet


@pytest.fixture
def fake_models(monkeypatch):
    """Word matching in place of the models. Gives the texts that were classified."""
    seen = []

    def classify(texts):
        seen.extend(texts)
        return [float("marched" in text) for text in texts]

    def find_entities(texts):
        return [
            [one.span(1) for one in re.finditer(r"in (\w+)", text)] for text in texts
        ]

    monkeypatch.setattr(models, "classifier", lambda *_: classify)
    monkeypatch.setattr(models, "entity_finder", lambda _: find_entities)
    monkeypatch.setattr("cellday.coding.pipeline.require_models", lambda _: None)
    return seen
