"""The matches that a list gets by luck: with its dates moved, or with no news."""

from collections.abc import Iterator
from typing import Any

from cellday.common.relations import Relation
from cellday.matching.problems import GoldSide
from cellday.study import Study

TOWNS_KEY = -1
"""The `dataset_key` of the list `largest_towns`."""


def shifted_match_counts(
    study: Study, shifts: list[int], nodes: Relation, bundles: Relation, links: Relation
) -> Iterator[dict[str, Any]]:
    """The rows of `int_chance_matches`."""
    for rule_key, rule in enumerate(study.matching.values(), 1):
        if rule.days is None or not shifts:
            continue
        gold = GoldSide(rule_key, rule, nodes, bundles)
        for key in range(1, len(study.datasets)):
            own = gold.own_links(links, key)
            system = gold.system(nodes, key, own)
            for days in shifts:
                problem = gold.problem(key, system, own.filter(f"shift_days = {days}"))
                yield {
                    "rule_key": rule_key,
                    "dataset_key": key,
                    "shift_days": days,
                    "match_count": problem.match_count(),
                }


def town_match_count(
    study: Study,
    town_nodes: Relation,
    nodes: Relation,
    bundles: Relation,
    links: Relation,
) -> int:
    """The matches of `largest_towns` under the study's first rule."""
    gold = GoldSide(1, next(iter(study.matching.values())), nodes, bundles)
    towns = gold.system(town_nodes, TOWNS_KEY)
    return gold.problem(
        TOWNS_KEY, towns, gold.own_links(links, TOWNS_KEY)
    ).match_count()
