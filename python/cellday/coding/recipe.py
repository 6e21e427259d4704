"""A recipe: the settings of each stage, read from a YAML file."""

import difflib
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import pydantic
from pydantic import AfterValidator, BeforeValidator, Field

from cellday.common.settings import AnyCase, OneOrMany, Settings, read_settings
from cellday.errors import InputError
from cellday.study import Dedupe

HOME = Path(__file__).parent
TEXT_FIELDS = ("title", "summary", "body")

Item = TypeVar("Item")
OneOrMore = Annotated[tuple[Item, ...], OneOrMany]
TextFields = Annotated[
    OneOrMore[Literal["title", "summary", "body"]], Field(min_length=1)
]
Source = Literal["geotag", "original", "tags", "gazetteer", "entities", "section"]


def built_in(kind: str) -> list[str]:
    """The names of the recipes or lexicons that come with cellday."""
    return sorted(path.stem for path in (HOME / f"{kind}s").glob("*.yml"))


def _find(kind: str, name: str, folder: Path) -> Path:
    names = built_in(kind)
    if name.strip().lower() in names:
        return HOME / f"{kind}s" / f"{name.strip().lower()}.yml"
    if (path := folder / Path(name).expanduser()).is_file():
        return path.resolve()
    close = difflib.get_close_matches(name.lower(), names, n=1)
    hint = f"Did you mean '{close[0]}'? " if close else ""
    raise ValueError(
        f"there is no {kind} or file '{name}'. {hint}Give the path of a YAML file, or "
        f"one of: {', '.join(names)}"
    )


def _found(kind: str) -> BeforeValidator:
    def find(name: Any, info: pydantic.ValidationInfo) -> Path:
        return _find(kind, str(name), (info.context or {}).get("folder", Path.cwd()))

    return BeforeValidator(find)


def _country(name: str) -> str:
    from cellday.places import country_code

    if code := country_code(name):
        return code
    raise ValueError(f"unknown country '{name}'. Give its ISO code, such as US")


def _beside_recipe(name: str, info: pydantic.ValidationInfo) -> str:
    folder: Path = (info.context or {}).get("folder", Path.cwd()) / name
    return str(folder.resolve()) if folder.is_dir() else name


Countries = OneOrMore[Annotated[str, AfterValidator(_country)]]
Language = Annotated[str, AnyCase, Field(pattern="^[a-z]{2,3}$")]
Share = Annotated[float, Field(ge=0, le=1)]
Model = Annotated[str, Field(min_length=1), AfterValidator(_beside_recipe)]


class Rule(Settings):
    """A document needs one of `include`, if any are given, and none of `exclude`."""

    include: OneOrMore[Annotated[str, Field(min_length=1)]] = ()
    exclude: OneOrMore[Annotated[str, Field(min_length=1)]] = ()


class TextRule(Rule):
    fields: TextFields = ("title", "summary", "body")


class Select(Settings):
    keywords: Rule = Rule()
    section: Rule = Rule()
    desk: Rule = Rule()
    text: TextRule = TextRule()


class Detect(Settings):
    """A report passes the lexicon and then the model, or has one of `keywords`."""

    lexicon: Annotated[Path, _found("lexicon")] | None = HOME / "lexicons/protest.yml"
    least_score: float | None = 3
    language: Language | None = None
    keywords: OneOrMore[str] = ()
    hints: OneOrMore[str] = ()
    model: Model | None = None
    hypothesis: str | None = None
    label: str | None = None
    least_probability: Share = 0.5


class Place(Settings):
    """The first of `sources` that gives a place wins."""

    sources: Annotated[OneOrMore[Source], Field(min_length=1)] = ("gazetteer", "geotag")
    mentions: Literal["nearest", "first", "all"] = "nearest"
    model: Model = "dslim/bert-base-NER"
    prefer: Countries = ()
    least_certainty: Share = 0
    sections: dict[str, str] = Field(default_factory=dict)
    min_precision: Literal["city", "admin1", "country"] = "city"


class Date(Settings):
    source: Literal["publication", "original", "text"] = "publication"
    spans: bool = False
    local: bool = False


class Thin(Settings):
    countries: Countries = ()
    least_reports: Annotated[int, Field(ge=1)] = 1
    only_new_places: bool = False
    one_per_place_and_day: bool = False
    dedupe: Dedupe | None = None


class Recipe(Settings):
    """What a recipe leaves out, it has from the one that it `extends`."""

    extends: Annotated[Path, _found("recipe")] | None = None
    fields: TextFields = ("title", "summary", "body")
    select: Select = Select()
    detect: Detect = Detect()
    place: Place = Place()
    date: Date = Date()
    thin: Thin = Thin()

    def for_extractor(self) -> "Recipe":
        """Without the stages, and their models, whose work an extractor does."""
        place = self.place.model_copy(update={"sources": ("gazetteer",)})
        return self.model_copy(update={"detect": Detect(), "place": place})

    def models(self) -> list[str]:
        """The models that a run may call."""
        from cellday.common.embedding import DEFAULT_MODEL

        names = [self.detect.model] if self.detect.model else []
        if "entities" in self.place.sources:
            names.append(self.place.model)
        if self.thin.dedupe and self.thin.dedupe.text_distance:
            names.append(self.thin.dedupe.model or DEFAULT_MODEL)
        return names


def load_recipe(name: str | Path) -> Recipe:
    """A built-in recipe by its name, or the one in a file."""
    try:
        paths = [_find("recipe", str(name), Path.cwd())]
    except ValueError as error:
        raise InputError(f"--recipe: {error}") from None
    recipe = read_settings(Recipe, paths[0])
    while parent := recipe.extends:
        if parent in paths:
            raise InputError(f"{paths[-1]}: extends: this leads back to {parent}.")
        paths.append(parent)
        base = read_settings(Recipe, parent)
        recipe = _overlay(base, recipe).model_copy(update={"extends": base.extends})
    if recipe.detect.model and not (recipe.detect.hypothesis or recipe.detect.label):
        raise InputError(
            f"{paths[0]}: detect: with `model`, give `label` (a classifier's name for "
            "protests) or `hypothesis` (a sentence for an entailment model to test)."
        )
    return recipe


def _overlay(base: Any, changes: Any) -> Any:
    """`base` with the keys that were written in `changes`, block by block."""
    if not (isinstance(base, Settings) and isinstance(changes, Settings)):
        return changes
    return base.model_copy(
        update={
            key: _overlay(getattr(base, key), getattr(changes, key))
            for key in changes.model_fields_set
        }
    )
