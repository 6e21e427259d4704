"""The gazetteer, and the parts of placing that SQL cannot do.

The rest is in the project's models, under models/intermediate/places. Each name here
is imported on first use, so that checking a study file stays quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cellday.places.countries import country_code as country_code
    from cellday.places.countries import country_name as country_name
    from cellday.places.gazetteer.cache import attach_gazetteer as attach_gazetteer
    from cellday.places.gazetteer.cache import gazetteer_path as gazetteer_path
    from cellday.places.locating import locate as locate
    from cellday.places.options import PlaceOptions as PlaceOptions
    from cellday.places.tables import admin1_units as admin1_units
    from cellday.places.tables import borders as borders
    from cellday.places.tables import town_names as town_names
    from cellday.places.tables import towns as towns

_MODULES = {
    "countries": ("country_code", "country_name"),
    "gazetteer.cache": ("attach_gazetteer", "gazetteer_path"),
    "locating": ("locate",),
    "options": ("PlaceOptions",),
    "tables": ("admin1_units", "borders", "town_names", "towns"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
