"""The matches that a list gets by luck: with its dates moved, or with no news."""

import math
from collections.abc import Iterator
from typing import Any

import pandas as pd

from cellday.common.relations import Relation
from cellday.errors import InputError
from cellday.matching.problems import GoldSide, Tables, gold_sides
from cellday.study import Study

TOWNS_KEY = -1
"""The `dataset_key` of the list `largest_towns`."""


def shifted_match_counts(
    study: Study, tables: Tables, shifts: pd.DataFrame
) -> Iterator[dict[str, Any]]:
    """The rows of `int_chance_matches`, from those of `int_shifts`."""
    if shifts.empty:
        return
    period = range(shifts["first_day"].min(), shifts["last_day"].max() + 1)
    for rule_key, rule in enumerate(study.matching.values(), 1):
        if rule.days is None:
            continue
        side = GoldSide(study, rule_key, tables)
        for key in range(1, len(study.datasets)):
            system = side.system(tables.nodes, key, linked_only=True)
            for days in shifts["shift_days"].unique():
                moved = system.shifted(days, period)
                pairs = side.problem(key, moved, f"shift_days = {days}").best()
                yield {
                    "rule_key": rule_key,
                    "dataset_key": key,
                    "shift_days": days,
                    "match_count": pairs.count.sum(),
                }


def town_match_count(study: Study, tables: Tables, town_nodes: Relation) -> float:
    """The matches of `largest_towns` under the study's first rule."""
    side = next(gold_sides(study, tables))
    towns = side.system(town_nodes, TOWNS_KEY, linked_only=True)
    try:
        return side.problem(TOWNS_KEY, towns).best().count.sum()
    except InputError:
        # It has more pairs than a rule allows. That is no reason to lose the scores.
        return math.nan
