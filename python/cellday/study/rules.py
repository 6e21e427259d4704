"""Matching rules, and what each asks of a pair of events."""

import math
from fractions import Fraction
from itertools import combinations
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from cellday.common.settings import AnyCase, Settings

FIELDS = ("type", "admin1", "admin2")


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

    rule: Annotated[Literal["fractional", "window"], AnyCase]
    threshold: Threshold = 2 / 3
    km: Annotated[float, Field(ge=0)] | None = None
    days: Annotated[int, Field(ge=0, le=100_000)] | None = None
    spans: bool = False
    same_type: bool = False

    @model_validator(mode="after")
    def _check_keys_fit(self) -> Self:
        if self.rule == "window" and self.km is None:
            raise ValueError("a window rule needs `km`, the largest distance allowed")
        if self.rule == "window" and "threshold" in self.model_fields_set:
            raise ValueError("`threshold` belongs to the fractional rule; remove it")
        if self.rule == "fractional" and self.km is not None:
            raise ValueError("`km` belongs to the window rule; remove it")
        if self.spans and self.days is None:
            raise ValueError("`spans` needs `days`; use `days: 0` for overlap")
        return self

    @property
    def timing(self) -> str:
        """Which dates of an event the rule reads."""
        if self.days is None:
            return "undated"
        return "spans" if self.spans else "dated"

    def reach_km(self, agreeing: tuple[str, ...]) -> float | None:
        """How far apart a pair that agrees on these fields may be, if at all."""
        if self.same_type and "type" not in agreeing:
            return None
        if self.km is not None:
            return self.km
        # The share of the score that the distance term, 2 - log10(km), must earn.
        needed = round(4 * self.threshold - len(agreeing), 13)
        if needed <= 0:
            return math.inf
        return 10 ** (2 - needed) if needed <= 1 else None

    def clauses(self) -> dict[tuple[str, ...], float]:
        """The rule as alternatives: fields that agree, and the distance then allowed.

        A set of fields is left out when a part of it already reaches as far.
        """
        clauses: dict[tuple[str, ...], float] = {}
        for size in range(len(FIELDS) + 1):
            for fields in combinations(FIELDS, size):
                reach = self.reach_km(fields)
                if reach is not None and not any(
                    set(fewer) < set(fields) and other >= reach
                    for fewer, other in clauses.items()
                ):
                    clauses[fields] = reach
        return clauses

    @property
    def uses_types(self) -> bool:
        return any("type" in fields for fields in self.clauses())
