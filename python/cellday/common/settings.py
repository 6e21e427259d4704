"""What every settings file has in common: YAML, known keys, paths relative to it."""

import difflib
import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

import charset_normalizer
import pydantic
import yaml

from cellday.errors import InputError


class Settings(pydantic.BaseModel):
    """A block of settings. An unknown key is an error that suggests the known ones."""

    model_config = pydantic.ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )

    @pydantic.model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        known = list(cls.model_fields)
        for key in given if isinstance(given, Mapping) else ():
            if key not in known:
                close = difflib.get_close_matches(str(key).lower(), known, n=1)
                hint = f"Did you mean '{close[0]}'? " if close else ""
                raise ValueError(
                    f"unknown key '{key}'. {hint}The keys here are: {', '.join(known)}"
                )
        return given


def _beside_settings_file(path: Path, info: pydantic.ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path.cwd())
    return (folder / path.expanduser()).resolve()


RelativePath = Annotated[Path, pydantic.AfterValidator(_beside_settings_file)]
"""A path that is read relative to the settings file and kept absolute."""


def fold_choice(given: Any) -> Any:
    if isinstance(given, str):
        return unicodedata.normalize("NFKC", given).strip(" .").lower()
    return given


AnyCase = pydantic.BeforeValidator(fold_choice)
"""Marks a choice among words, which may then be typed in any case."""


def _as_list(given: Any) -> Any:
    if given is None:
        return []
    return given if isinstance(given, list | tuple) else [given]


OneOrMany = pydantic.BeforeValidator(_as_list)
"""Marks a list that may be written as its only item, or left blank for none."""

Block = TypeVar("Block", bound=Settings)


class _Loader(yaml.SafeLoader):
    """YAML in which scalars stay text for pydantic to convert, and keys are unique.

    Plain YAML would read Norway's `NO` as false and CAMEO's `014` as twelve.
    """

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(
                    problem=f"the key '{key.value}' is given twice",
                    problem_mark=key.start_mark,
                )
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


for _kind in ("bool", "int", "float", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_kind}", lambda _, node: node.value)


def _as_typed(text: str) -> str:
    """Without what editors and web pages add: tabs, no-break spaces, a code fence."""
    text = re.sub(r"(?m)^```\w*\s*?$", "", text)
    layout = r"(?m)(^[-\t \xa0]+|:[\t \xa0]+)"
    return re.sub(layout, lambda gap: gap[0].replace("\xa0", " ").expandtabs(4), text)


def read_settings(model: type[Block], path: Path) -> Block:
    """Read and check a YAML file."""
    try:
        text = charset_normalizer.from_path(
            path, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1
        ).best()
        given = yaml.load(_as_typed(str(text)), _Loader)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Check the path.") from None
    except yaml.YAMLError as error:
        detail = str(error).replace('in "<unicode string>", ', "")
        raise InputError(f"{path} is not valid YAML: {detail}") from None
    if not isinstance(given, Mapping):
        keys = ", ".join(model.model_fields)
        raise InputError(f"{path} should be a YAML file with keys such as: {keys}")
    return check_settings(model, given, path.resolve().parent, str(path))


def check_settings(model: type[Block], given: Any, folder: Path, source: str) -> Block:
    """Check settings that came from `source`, with paths relative to `folder`."""
    try:
        return model.model_validate(given, context={"folder": folder})
    except pydantic.ValidationError as error:
        raise InputError("\n".join(_problems(error, source))) from None


def _problems(error: pydantic.ValidationError, source: str) -> Iterator[str]:
    for problem in error.errors():
        key = "".join(
            f"[{part + 1}]" if isinstance(part, int) else f".{part}"
            for part in problem["loc"]
            # Angle brackets mark the branch of a union, which is no key in the file.
            if not str(part).startswith("<")
        ).lstrip(".")
        message = problem["msg"].removeprefix("Value error, ")
        if problem["type"] == "missing":
            message = "this key is required"
        elif problem["type"] != "value_error":
            message += f", not {str(problem['input'])[:60]!r}"
        yield f"{source}: {key}: {message}" if key else f"{source}: {message}"
