"""The keys of a study file and the values they take."""

import re
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dateutil import parser
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Discriminator,
    Field,
    Tag,
    model_validator,
)

from cellday.common.precision import Precision
from cellday.common.settings import (
    AnyCase,
    OneOrMany,
    RelativePath,
    Settings,
    fold_choice,
)
from cellday.places import PlaceOptions, country_code
from cellday.reading import ReadOptions
from cellday.study.rules import Rule, spread_lists

DIMENSIONS = ("type", "admin1", "town_population", "precision", "deaths", "span")
"""What `group_scores` groups by without being asked."""


def _as_country(name: str) -> str:
    code = country_code(name)
    if code is None:
        raise ValueError(f"'{name}' is not a country; use an ISO 3166 code such as US")
    return code


def _as_date(given: Any) -> Any:
    """Any spelling with one reading. Alone, pydantic takes 20200525 for seconds."""
    if isinstance(given, date):
        return given
    text = str(given).strip()
    is_year_first = re.match(r"\d{4}", text) is not None
    # A part that is left out, or an open order, shows as two different readings.
    trials = [(False, datetime(2000, 1, 1)), (not is_year_first, datetime(2004, 3, 2))]
    try:
        readings = {
            parser.parse(
                text, dayfirst=day_first, default=default, ignoretz=True
            ).date()
            for day_first, default in trials
        }
    except (ValueError, OverflowError):
        readings = set()
    if len(readings) != 1 or not re.search(r"\d{4}", text):
        raise ValueError(
            f"'{given}' is not clearly one day; write year-month-day, as 2020-05-25"
        )
    return readings.pop()


Texts = Annotated[list[str], OneOrMany]
Day = Annotated[date, BeforeValidator(_as_date)]


class Dedupe(Settings):
    """When two reports are one event."""

    km: Annotated[float, Field(ge=0)] = 2
    days: Annotated[int, Field(ge=0)] = 0
    text_distance: Annotated[float, Field(gt=0, le=2)] | None = None
    model: str | None = None


class ListOptions(ReadOptions):
    """How to read and clean a list, whichever files it is in."""

    dedupe: Dedupe | None = None
    min_precision: Annotated[Precision, AnyCase] | None = None


class DataSet(ListOptions):
    """A list of events: files, or other lists merged."""

    name: Annotated[str, Field(min_length=1)] | None = None
    path: Annotated[Texts, Field(min_length=1)] | None = None
    merge: Annotated[list["Entry"], Field(min_length=1)] | None = None
    drop_repeats: bool = False

    @model_validator(mode="after")
    def _check_keys_fit(self) -> Self:
        if (self.path is None) == (self.merge is None):
            raise ValueError("give either `path` or `merge`")
        if self.merge is None and self.drop_repeats:
            raise ValueError("`drop_repeats` needs `merge`; for one list use `dedupe`")
        misplaced = sorted(self.model_fields_set & set(ReadOptions.model_fields))
        if self.merge is not None and misplaced:
            raise ValueError(
                f"`{misplaced[0]}` is about a file; move it to an item of `merge`"
            )
        return self

    @property
    def parts(self) -> list["DataSet"]:
        """The merged lists of a completed study, in which every name is looked up."""
        return [item for item in self.merge or () if isinstance(item, DataSet)]

    @property
    def finds_repeats(self) -> bool:
        own = self.dedupe is not None or self.drop_repeats
        return own or any(part.finds_repeats for part in self.parts)


Entry = Annotated[
    Annotated[DataSet, Tag("<keys>")] | Annotated[str, Tag("<text>")],
    Discriminator(
        lambda given: "<keys>" if isinstance(given, dict | DataSet) else "<text>"
    ),
]
"""A data set with its keys, or a bare path or name."""


class AreaOptions(Settings):
    countries: (
        Annotated[
            list[Annotated[str, AfterValidator(_as_country)]],
            OneOrMany,
            Field(min_length=1),
        ]
        | None
    ) = None
    bbox: tuple[float, float, float, float] | None = None
    file: RelativePath | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if [self.countries, self.bbox, self.file].count(None) != 2:
            raise ValueError("give one of `countries`, `bbox` and `file`")
        if self.bbox is not None:
            west, south, east, north = self.bbox
            width = east - west if west <= east else east - west + 360
            on_globe = max(abs(west), abs(east)) <= 180 and -90 <= south < north <= 90
            if not (on_globe and width > 0):
                raise ValueError(
                    "`bbox` is [west, south, east, north] in degrees, with south below "
                    f"north and west apart from east, not {list(self.bbox)}"
                )
        return self


class Period(Settings):
    start: Day | None = None
    end: Day | None = None

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.start and self.end and self.start > self.end:
            raise ValueError(f"`start` ({self.start}) is after `end` ({self.end})")
        return self


class Units(Settings):
    """What events are counted in."""

    cell_degrees: Annotated[float, Field(ge=0.01, le=90)] = 0.5
    time: Annotated[Literal["day", "week", "month", "year"], AnyCase] = "day"
    zones: str | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        rows = 180 / self.cell_degrees
        if abs(rows - round(rows)) > 1e-6:
            raise ValueError("`cell_degrees` must divide 180, as 0.1, 0.25 and 1 do")
        if self.zones is not None and "cell_degrees" in self.model_fields_set:
            raise ValueError("give either `zones` or `cell_degrees`")
        return self


class ReportOptions(Settings):
    events: bool = True
    """False keeps single events, and the names of their places, out of the report."""


def wanted_types(only_types: list[str]) -> list[str]:
    """The types that `only_types` names. `all` names none, and so keeps all."""
    return [] if list(map(fold_choice, only_types)) == ["all"] else only_types


def _default_rules() -> dict[str, Rule]:
    return {
        "dated": Rule(rule="same_event"),
        "published": Rule(rule="fractional"),
    }


def file_stem(path: Path) -> str:
    return re.sub(r"(\.\w+)?\.(zip|gz)$|\.\w+$", "", path.name)


class Integration(Settings):
    """The lists to make one of, and when two of their records may be one event."""

    sources: Annotated[list[Entry], OneOrMany]
    km: Annotated[float, Field(ge=0)] = 3
    days: Annotated[int, Field(ge=0, le=100_000)] = 1
    taxonomies: Annotated[list[RelativePath], OneOrMany] = Field(default_factory=list)

    @property
    def taxonomy_files(self) -> dict[str, Path]:
        """By the column that each applies to, which has its file's name."""
        return {file_stem(path): path for path in self.taxonomies}

    @model_validator(mode="after")
    def _check_taxonomies(self) -> Self:
        for path in self.taxonomies:
            if not path.is_file():
                raise ValueError(f"there is no taxonomy file {path}")
        if len(self.taxonomy_files) < len(set(self.taxonomies)):
            raise ValueError("two taxonomies have one name; give one for each column")
        return self


_INTEGRATION_KEYS = {"integrate", "title", "only_types", "places", "report"}


class Study(Settings):
    gold: Entry | None = None
    systems: Annotated[list[Entry], OneOrMany, Field(min_length=1)] = Field(
        default_factory=list
    )
    integrate: Integration | None = None
    each_system: ListOptions | None = None
    title: str | None = None
    area: AreaOptions | None = None
    period: Annotated[
        Annotated[Period, Tag("<keys>")]
        | Annotated[Literal["shared"], AnyCase, Tag("<text>")],
        Discriminator(lambda given: "<text>" if isinstance(given, str) else "<keys>"),
    ] = Field(default_factory=Period)
    matching: Annotated[
        dict[str, Rule], BeforeValidator(spread_lists), Field(min_length=1)
    ] = Field(default_factory=_default_rules)
    only_types: Texts = Field(default_factory=list)
    unplaced: Annotated[Literal["count", "ignore"], AnyCase] = "count"
    group_by: Texts = Field(default_factory=list)
    tune_until: Day | None = None
    places: PlaceOptions = Field(default_factory=PlaceOptions)
    units: Units = Field(default_factory=Units)
    report: ReportOptions = Field(default_factory=ReportOptions)

    @model_validator(mode="after")
    def _scores_or_integrates(self) -> Self:
        if self.integrate is None:
            for key in ("gold", "systems"):
                if not getattr(self, key):
                    raise ValueError(f"{key}: this key is required")
        elif others := sorted(self.model_fields_set - _INTEGRATION_KEYS):
            raise ValueError(f"`{others[0]}` is for scoring; remove it or `integrate`")
        return self

    @property
    def datasets(self) -> dict[str, DataSet]:
        """A completed study's gold list and systems, or the sources to integrate."""
        given = [
            self.gold,
            *self.systems,
            *(self.integrate.sources if self.integrate else ()),
        ]
        return {str(item.name): item for item in given if isinstance(item, DataSet)}

    def to_json(self) -> str:
        """The settings as given, which validate to an equal study."""
        return self.model_dump_json(exclude_unset=True)
