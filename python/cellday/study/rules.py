"""Matching rules, and what each asks of a pair of events."""

import math
from collections.abc import Mapping
from fractions import Fraction
from itertools import combinations, product
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from cellday.common.settings import AnyCase, OneOrMany, Settings, fold_choice
from cellday.reading.options import CARRIED_FIELDS

FIELDS = ("type", "admin1", "admin2")
"""What the fractional rule compares."""

CLOSE_KM = 25
"""Points in no known unit agree on it when they are this close."""

WIDENING = (1, 2, 6)
"""How many times `km` a gold event reaches under `same_event`, by its vagueness: known
to a town or better, to an admin-2 unit, or more roughly."""

MOST_RULES = 100

_DEFAULTS = {"same_event": {"km": 25, "days": 1}, "weighted": {"km": 100, "days": 4}}
_OWN_KEYS = {
    "same_event": {"km", "days", "same_type"},
    "window": {"km", "days", "spans", "same_type"},
    "fractional": {"threshold", "days", "spans", "same_type"},
    "weighted": {"km", "days", "fields"},
}


def _read_fraction(given: Any) -> Any:
    if isinstance(given, str) and "/" in given:
        try:
            return float(Fraction(given.replace(" ", "")))
        except ZeroDivisionError:
            raise ValueError(f"{given} is not a number") from None
    return given


Threshold = Annotated[float, BeforeValidator(_read_fraction), Field(ge=0, le=1)]


class Rule(Settings):
    """Which system-gold pairs may match."""

    rule: Annotated[Literal["same_event", "fractional", "window", "weighted"], AnyCase]
    threshold: Threshold = 2 / 3
    km: Annotated[float, Field(ge=0)] | None = None
    days: Annotated[int, Field(ge=0, le=100_000)] | None = None
    spans: bool = False
    same_type: bool = False
    fields: Annotated[tuple[Annotated[str, AnyCase], ...], OneOrMany] = ()

    @model_validator(mode="before")
    @classmethod
    def _fill_defaults(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        defaults = _DEFAULTS.get(fold_choice(str(given.get("rule"))), {})
        return {**given, **{k: v for k, v in defaults.items() if given.get(k) is None}}

    @model_validator(mode="after")
    def _check_keys_fit(self) -> Self:
        given = {key for key in self.model_fields_set if getattr(self, key) is not None}
        for key in sorted(given - {"rule"} - _OWN_KEYS[self.rule]):
            owners = " or ".join(name for name, own in _OWN_KEYS.items() if key in own)
            raise ValueError(f"`{key}` belongs to the {owners} rule; remove it")
        if self.rule == "window" and self.km is None:
            raise ValueError("a window rule needs `km`, the largest distance allowed")
        if self.is_weighted and not (self.km and self.days):
            raise ValueError("a weighted rule needs `km` and `days` above 0")
        for field in set(self.fields) - {"type", *CARRIED_FIELDS}:
            known = ", ".join(["type", *CARRIED_FIELDS])
            raise ValueError(f"`fields` has '{field}'; choose from: {known}")
        if self.spans and self.days is None:
            raise ValueError("`spans` needs `days`; use `days: 0` for overlap")
        return self

    @property
    def timing(self) -> str:
        """Which dates of an event the rule reads."""
        if self.is_same_event:
            return "gold_spans"
        if self.is_weighted:
            return "each_event"
        if self.days is None:
            return "undated"
        return "spans" if self.spans else "dated"

    @property
    def is_same_event(self) -> bool:
        """Whether a vague gold event reaches farther, and opposed types bar a pair."""
        return self.rule == "same_event"

    @property
    def is_weighted(self) -> bool:
        return self.rule == "weighted"

    @property
    def most_day_gap(self) -> int:
        """Under `weighted`, a pair `days` apart earns nothing for time, and is none."""
        return (self.days or 0) - self.is_weighted

    def reach_km(self, agreeing: tuple[str, ...], vagueness: int = 0) -> float | None:
        """How far apart a pair that agrees on these fields may be, if at all."""
        if self.same_type and "type" not in agreeing:
            return None
        if self.km is not None:
            return self.km * (WIDENING[vagueness] if self.is_same_event else 1)
        # The share of the score that the distance term, 2 - log10(km), must earn.
        needed = round(4 * self.threshold - len(agreeing), 13)
        if needed <= 0:
            return math.inf
        return 10 ** (2 - needed) if needed <= 1 else None

    def field_sets(self) -> list[tuple[str, ...]]:
        """The sets of fields whose agreement lets a pair match within some reach.

        A set is left out when a part of it already reaches as far.
        """
        reaches: dict[tuple[str, ...], float] = {}
        for size in range(len(FIELDS) + 1):
            for fields in combinations(FIELDS, size):
                reach = self.reach_km(fields)
                if reach is not None and not any(
                    set(fewer) < set(fields) and other >= reach
                    for fewer, other in reaches.items()
                ):
                    reaches[fields] = reach
        return list(reaches)

    @property
    def uses_types(self) -> bool:
        """Whether it matters that two types are the same."""
        return any("type" in fields for fields in self.field_sets())


def spread_lists(given: Any) -> Any:
    """Named rules, with one for each value where `km` or `days` is a list."""
    if not isinstance(given, Mapping):
        return given
    rules: dict[str, Any] = {}
    for name, keys in given.items():
        lists = {
            key: keys[key]
            for key in ("km", "days")
            if isinstance(keys, Mapping) and isinstance(keys.get(key), list | tuple)
        }
        if not all(lists.values()):
            raise ValueError(f"'{name}' has an empty list; give a value")
        for values in product(*lists.values()):
            chosen = dict(zip(lists, values, strict=True))
            own = "_".join([str(name), *(f"{v}{key}" for key, v in chosen.items())])
            if own in rules:
                raise ValueError(f"two rules are named '{own}'")
            rules[own] = {**keys, **chosen} if chosen else keys
            if len(rules) > MOST_RULES:
                raise ValueError(f"give at most {MOST_RULES} rules and combinations")
    return rules
