"""Score machine-coded event lists against a curated one, in space and time."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cellday.errors import InputError

if TYPE_CHECKING:
    from cellday.results import Results
    from cellday.running.api import integrate, score

__all__ = ["InputError", "Results", "integrate", "score"]


def __getattr__(name: str) -> Any:
    """Imported on first use, so that `cellday --help` need not wait for pandas."""
    modules = {"score": "running.api", "integrate": "running.api", "Results": "results"}
    module = modules.get(name)
    if module is None:
        raise AttributeError(f"module 'cellday' has no attribute {name!r}")
    return getattr(import_module(f"cellday.{module}"), name)
