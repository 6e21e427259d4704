"""Which event types agree."""

from collections.abc import Iterator

from cellday.errors import InputError
from cellday.study import GOLD, Study
from cellday.study.loading import leaves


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
    lists = [leaf for leaf, _ in leaves(study.datasets[system])]
    gold_lists = [leaf for leaf, _ in leaves(study.datasets[GOLD])]
    is_answered = any(leaf.types is not None for leaf in lists) or any(
        leaf.types == {} for leaf in gold_lists
    )
    if not is_answered and any(rule.uses_types for rule in study.matching.values()):
        raise InputError(
            f"System '{system}' and the gold list share no event type, so no pair "
            f"could agree on type.\n  {system}: {', '.join(own[:8])}\n"
            f"  gold: {', '.join(gold[:8])}\n"
            f"In the study file, give the system `types: {{{own[0]}: {gold[0]}}}` to "
            "translate its types, or `types: {}` to take them as they are."
        )
