"""Which event types agree."""

from typing import Any

import pandas as pd

from cellday.errors import InputError
from cellday.study import GOLD, Study, sources
from cellday.study.period import STRAY_SHARE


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
    """The rows of `int_type_codes`: a code that is equal where types agree."""
    untyped = tallies.iloc[:1].assign(list_type_key=0, dataset=None, type=None)
    scored = pd.concat(
        [tallies[tallies["status"] == "scored"], untyped], ignore_index=True
    )
    gold = scored[scored["dataset"] == GOLD]
    typed = gold[gold["type"].notna()].sort_values("type")
    # Stray values must not turn a list of one type, or none, into one of several.
    is_lone = typed["row_count"] == 1
    is_stray = is_lone & (is_lone.sum() <= STRAY_SHARE * gold["row_count"].sum())
    main = typed[~is_stray]
    names = [*main["type"], *typed["type"].drop(main.index)]
    code = (
        scored["type"].map({name: at for at, name in enumerate(names)}).astype("Int32")
    )
    if main.empty:
        code[:] = 0
    elif len(main) == 1:
        # A blank can only mean the list's one type.
        code[scored["type"].isna()] = 0
    for system, own in scored[scored["type"].notna()].groupby("dataset", sort=False):
        if len(main) and not own["type"].isin(names).any():
            _ask_for_types(study, str(system), own, typed)
    return scored[["list_type_key", "dataset", "type"]].assign(type_code=code)


def _ask_for_types(
    study: Study, system: str, own: pd.DataFrame, gold: pd.DataFrame
) -> None:
    """Lists that share no type may only spell them differently, unless we know both."""
    lists = (
        file.options
        for name in (system, GOLD)
        for file in sources(study)
        if file.dataset == name
    )
    is_answered = any(leaf.types == {} for leaf in lists)
    is_known = own["family"].notna().all() and gold["family"].notna().all()
    is_needed = any(rule.uses_types for rule in study.matching.values())
    if is_needed and not (is_answered or is_known):
        raise InputError(
            f"System '{system}' and the gold list share no type among their scored "
            f"events.\n  {system}: {_listed(sorted(own['type']))}\n"
            f"  gold: {_listed(list(gold['type']))}\n"
            "In a study file, give the system `types: {ITS_TYPE: GOLD_TYPE}` where two "
            "names mean the same, or `types: {}` to score its types as they are. "
            "`only_types` leaves out the types that you do not study."
        )


def _listed(names: list[str]) -> str:
    return ", ".join(names[:12]) + f" and {len(names) - 12} more" * (len(names) > 12)
