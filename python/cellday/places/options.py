"""The study's `places` block."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import pydantic

from cellday.common.settings import AnyCase, OneOrMany, RelativePath, Settings
from cellday.places.countries import country_code


class NominatimOptions(Settings):
    """A Nominatim server that the user chose. There is no default one."""

    url: str
    email: str
    names: Annotated[Literal["missing", "all"], AnyCase] = "missing"
    answers: RelativePath = pydantic.Field(
        Path("nominatim_answers.jsonl"), validate_default=True
    )
    pause_seconds: float = pydantic.Field(1, ge=0, le=3600)

    @pydantic.field_validator("url")
    @classmethod
    def _check_url(cls, url: str) -> str:
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("give the server's address, starting with https://")
        if parts.username is not None:
            raise ValueError("the address is stored with the results: give no login")
        return url.strip()

    @pydantic.field_validator("email")
    @classmethod
    def _check_email(cls, email: str) -> str:
        if "@" not in email:
            raise ValueError("give an address at which the server's staff reach you")
        return email.strip()


def _kind_of_entry(given: Any) -> str:
    is_code = isinstance(given, str) and re.fullmatch(r"\s*[A-Za-z]{2}\s*", given)
    return "<country>" if is_code else "<file>"


def _as_country(code: str) -> str:
    if found := country_code(code):
        return found
    raise ValueError(f"'{code}' is no country's code. For a file, write ./{code}")


GazetteerEntry = Annotated[
    Annotated[str, pydantic.AfterValidator(_as_country), pydantic.Tag("<country>")]
    | Annotated[RelativePath, pydantic.Tag("<file>")],
    pydantic.Discriminator(_kind_of_entry),
]
"""A file, or the code of a country whose dump is in the cache."""


class PlaceOptions(Settings):
    """What to use besides the built-in gazetteer."""

    overrides: RelativePath | None = None
    gazetteer: Annotated[tuple[GazetteerEntry, ...], OneOrMany] = ()
    nominatim: NominatimOptions | None = None


def options_in(settings: str) -> PlaceOptions:
    """The `places` block of `stg_study.settings`."""
    return PlaceOptions.model_validate(json.loads(settings).get("places", {}))
