"""Hugging Face classifiers and named-entity models, each called once for a text."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from tqdm import tqdm

from cellday.common.embedding import Source, load_model
from cellday.errors import InputError

_TEXTS_PER_CALL = 16
_TEXTS_REMEMBERED = 100_000
_MOST_TOKENS = 256
# More than the models read, so that a whole book is not tokenised.
_MOST_CHARACTERS = 2000
_PLACE_LABELS = {"loc", "location", "gpe"}

Result = TypeVar("Result")
Spans = list[tuple[int, int]]


class Remembering(Generic[Result]):
    """Runs a model in batches of like length. Retweets repeat a text many times."""

    def __init__(self, task: str, run: Callable[[list[str]], list[Result]]) -> None:
        self._task, self._run = task, run
        self._known: dict[str, Result] = {}

    def __call__(self, texts: Sequence[str]) -> list[Result]:
        if len(self._known) > _TEXTS_REMEMBERED:
            self._known.clear()
        texts = [text[:_MOST_CHARACTERS] for text in texts]
        new = [text for text in dict.fromkeys(texts) if text not in self._known]
        new.sort(key=len)
        with tqdm(
            total=len(new), desc=self._task, unit=" texts", disable=None, leave=False
        ) as bar:
            for start in range(0, len(new), _TEXTS_PER_CALL):
                step = new[start : start + _TEXTS_PER_CALL]
                self._known.update(zip(step, self._run(step), strict=True))
                bar.update(len(step))
        return [self._known[text] for text in texts]


@cache
def _pipeline(task: str, name: str) -> Any:
    def build(source: Source) -> Any:
        import transformers

        head = {
            "text-classification": "ForSequenceClassification",
            "token-classification": "ForTokenClassification",
        }[task]
        kind = getattr(transformers, f"AutoModel{head}")
        where: dict[str, Any] = {
            "revision": source.revision,
            "cache_dir": source.cache,
            "local_files_only": source.is_offline,
            "trust_remote_code": False,
        }
        tokenizer = transformers.AutoTokenizer.from_pretrained(source.name, **where)
        tokenizer.model_max_length = min(tokenizer.model_max_length, _MOST_TOKENS)
        # Weights stored in half precision are slow on a CPU.
        model, report = kind.from_pretrained(
            source.name, dtype="float32", output_loading_info=True, **where
        )
        # The library fills a missing head with random weights, and only logs it.
        trained_as = model.config.architectures or [head]
        if report["missing_keys"] or not trained_as[0].endswith(head):
            raise InputError(
                f"The model {name} is not trained for {task}. Choose another."
            )
        make: Any = transformers.pipeline
        return make(task, model=model, tokenizer=tokenizer, batch_size=_TEXTS_PER_CALL)

    return load_model(name, build)


@cache
def classifier(
    name: str, hypothesis: str | None, label: str | None
) -> Remembering[float]:
    """The probability of `label`, or else that a text entails `hypothesis`."""

    def run(texts: list[str]) -> list[float]:
        model = _pipeline("text-classification", name)
        labels = list(model.model.config.id2label.values())
        wanted = (label or "entailment").lower()
        if wanted not in map(str.lower, labels):
            raise InputError(
                f"The model {name} has no label '{wanted}'. Set detect.label to one "
                f"of: {', '.join(labels)}"
            )
        pairs = [{"text": text, "text_pair": hypothesis} for text in texts]
        return [
            next(one["score"] for one in scores if one["label"].lower() == wanted)
            for scores in model(texts if label else pairs, top_k=None, truncation=True)
        ]

    return Remembering("Classifying", run)


@cache
def entity_finder(name: str) -> Remembering[Spans]:
    """Where a model sees the names of places in a text."""

    def run(texts: list[str]) -> list[Spans]:
        model = _pipeline("token-classification", name)
        labels = model.model.config.id2label.values()
        if not any(each.lower().split("-")[-1] in _PLACE_LABELS for each in labels):
            raise InputError(
                f"The model {name} marks no places. For place.model, choose one with "
                "a label LOC, GPE or location."
            )
        return [
            [
                (entity["start"], entity["end"])
                for entity in entities
                if entity["entity_group"].lower() in _PLACE_LABELS
            ]
            for entities in model(texts, aggregation_strategy="first")
        ]

    return Remembering("Finding places", run)
