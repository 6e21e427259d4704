"""From documents to events. The scorer does not depend on this package.

Each name is imported on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cellday.coding.detecting import detect as detect
    from cellday.coding.pipeline import code as code

_MODULES = {"code": "pipeline", "detect": "detecting"}


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
