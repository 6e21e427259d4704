"""Which event types agree."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from cellday.errors import InputError
from cellday.study import GOLD, Study
from cellday.study.loading import leaves


def require_scored_gold(tallies: pd.DataFrame, period: dict[str, Any]) -> None:
    """Stop when the frame leaves nothing to score against."""
    counts = tallies[tallies["dataset"] == GOLD].groupby("status")["row_count"].sum()
    if "scored" not in counts:
        fates = ", ".join(f"{count:,} {status}" for status, count in counts.items())
        raise InputError(
            f"The gold list has no scored event (its rows: {fates or 'none kept'}). "
            f"Check its `where`, the period ({period['start_date']} to "
            f"{period['end_date']}) and the area."
        )


def type_code_rows(study: Study, tallies: pd.DataFrame) -> pd.DataFrame:
    """The rows of `int_type_codes`."""
    scored = tallies.loc[
        tallies["status"] == "scored", ["list_type_key", "dataset", "type"]
    ]
    types = {name: set(rows["type"]) for name, rows in scored.groupby("dataset")}
    codes = {(dataset, name): code for dataset, name, code in type_codes(study, types)}
    found = [codes[key] for key in zip(scored["dataset"], scored["type"], strict=True)]
    return scored.assign(type_code=pd.array(found, "Int32"))


def type_codes(
    study: Study, scored_types: dict[str, set[str | None]]
) -> Iterator[tuple[str, str | None, int | None]]:
    """Data set, type and a code that is equal where types agree, or else None."""
    gold_types = scored_types[GOLD]
    codes = {name: code for code, name in enumerate(sorted(filter(None, gold_types)))}
    for dataset in study.datasets:
        types = scored_types.get(dataset, set())
        named = sorted(filter(None, types))
        if codes and named and codes.keys().isdisjoint(named):
            _ask_for_types(study, dataset, named, list(codes))
        for name in sorted(types, key=lambda name: name or ""):
            # With no gold types, or one that an untyped event can only mean, all agree.
            agrees = not codes or (name is None and len(gold_types) == 1)
            yield dataset, name, 0 if agrees else codes.get(name or "")


def _ask_for_types(study: Study, system: str, own: list[str], gold: list[str]) -> None:
    lists = (
        leaf for name in (system, GOLD) for leaf, _ in leaves(study.datasets[name])
    )
    is_answered = any(leaf.types == {} for leaf in lists)
    if not is_answered and any(rule.uses_types for rule in study.matching.values()):
        raise InputError(
            f"System '{system}' and the gold list share no type among their scored "
            f"events.\n  {system}: {_listed(own)}\n  gold: {_listed(gold)}\n"
            "In a study file, give the system `types: {ITS_TYPE: GOLD_TYPE}` where two "
            "names mean the same, or `types: {}` to score its types as they are. "
            "`only_types` leaves out the types that you do not study."
        )


def _listed(names: list[str]) -> str:
    return ", ".join(names[:12]) + f" and {len(names) - 12} more" * (len(names) > 12)
