"""Sentence embeddings, and the loading of any Hugging Face model."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from cellday.common.folders import cache_folder
from cellday.errors import InputError

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISIONS = {
    DEFAULT_MODEL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "cross-encoder/nli-deberta-v3-base": "6c749ce3425cd33b46d187e45b92bbf96ee12ec7",
    "dslim/bert-base-NER": "d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc",
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli": (
        "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c"
    ),
}
"""The commit of each built-in model, so that a later upload changes no result."""
_TEXTS_PER_STEP = 512


class Source(NamedTuple):
    """Where to load a model from."""

    name: str
    revision: str | None
    cache: str | None
    is_offline: bool


def embed(texts: Sequence[str], model: str | None = None) -> NDArray[np.float32]:
    """One row of length 1 for each text. `model` is a name on the hub, or a folder."""
    encoder = _encoder(model or DEFAULT_MODEL)
    # Equal texts get equal rows, which padding would not quite give them.
    distinct = sorted(dict.fromkeys(texts), key=len)
    rows = np.empty((len(distinct), encoder.get_embedding_dimension()), np.float32)
    with tqdm(
        total=len(distinct), desc="Embedding", unit=" texts", disable=None, leave=False
    ) as bar:
        for start in range(0, len(distinct), _TEXTS_PER_STEP):
            step = distinct[start : start + _TEXTS_PER_STEP]
            rows[start : start + len(step)] = encoder.encode(
                step, normalize_embeddings=True, show_progress_bar=False
            )
            bar.update(len(step))
    positions = {text: position for position, text in enumerate(distinct)}
    return rows[[positions[text] for text in texts]]


@cache
def _encoder(name: str) -> Any:
    def build(source: Source) -> Any:
        from sentence_transformers import SentenceTransformer

        return SentenceTransformer(
            source.name,
            revision=source.revision,
            cache_folder=source.cache,
            local_files_only=source.is_offline,
            trust_remote_code=False,
        )

    return load_model(name, build)


def require_models(name: str) -> None:
    """Refuse to go on without the packages that run the model `name`."""
    if not all(map(find_spec, ("sentence_transformers", "transformers", "torch"))):
        raise InputError(
            f"The model {name} needs cellday's `models` extra. In a clone of cellday, "
            "install it with: pip install '.[models]'"
        )


def load_model(name: str, build: Callable[[Source], Any]) -> Any:
    """What `build` makes of a folder, a name on the hub, or `name@revision`.

    The hub is asked only for a model that is in neither Hugging Face's cache nor
    ours, and the download goes to ours unless the user has set a place for theirs.
    """
    require_models(name)
    _keep_quiet()
    folder = Path(name).expanduser()
    hub_name, _, revision = name.partition("@")
    if folder.is_dir():
        attempts = [Source(str(folder), None, None, True)]
    elif folder.is_absolute() or name.startswith(".") or hub_name.count("/") > 1:
        # A mistyped path is not sent to the hub.
        raise InputError(f"There is no model folder {name}. Check the path.")
    else:
        is_set = os.environ.get("HF_HOME") or os.environ.get("HF_HUB_CACHE")
        ours = None if is_set else str(cache_folder() / "models")
        attempts = [
            Source(hub_name, revision or REVISIONS.get(hub_name), cache, is_offline)
            for cache, is_offline in ((None, True), (ours, True), (ours, False))
        ]
    for attempt in dict.fromkeys(attempts):
        try:
            loaded = build(attempt)
        except InputError:
            raise
        except Exception as error:  # The libraries have no error type in common.
            cause = str(error).strip().partition("\n")[0][:300]
            continue
        # After an interrupted download, a tokenizer is made up of its marks alone.
        if len(loaded.tokenizer) > len(loaded.tokenizer.added_tokens_decoder) + 1:
            return loaded
        cause = "its tokenizer's files are missing"
    raise InputError(
        f"The model {name} cannot be loaded: {cause}\nGive the name of a model on "
        "Hugging Face, whose first use needs the network, or a folder that holds one."
    )


def _keep_quiet() -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # Otherwise a model without safetensors weights asks the hub to convert it.
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")
    import logging

    import huggingface_hub.utils
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    for library in ("huggingface_hub", "sentence_transformers"):
        logging.getLogger(library).setLevel(logging.ERROR)
    if sys.stderr.isatty():
        huggingface_hub.utils.enable_progress_bars()
