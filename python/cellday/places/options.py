"""The study's `places` block, and the area that settles homonyms."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal
from urllib.parse import urlsplit

import pydantic

from cellday.common.settings import AnyCase, OneOrMany, RelativePath, Settings

if TYPE_CHECKING:
    from cellday.common.geometry import Integers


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


class PlaceOptions(Settings):
    """What to use besides the built-in gazetteer."""

    overrides: RelativePath | None = None
    gazetteer: Annotated[tuple[RelativePath, ...], OneOrMany] = ()
    nominatim: NominatimOptions | None = None


def options_in(settings: str) -> PlaceOptions:
    """The `places` block of `stg_study.settings`."""
    return PlaceOptions.model_validate(json.loads(settings).get("places", {}))


@dataclass(frozen=True)
class Area:
    """Sorted half-degree cell ids, and the countries they stand for, if any."""

    gids: "Integers"
    countries: frozenset[str] = frozenset()
