"""The matching problems of a study, one for each rule and system."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from cellday.common.geometry import Integers, chord_km
from cellday.common.relations import Relation, arrow
from cellday.matching.bundles import Bundles, Links, exact_graph
from cellday.matching.closest import closest_first
from cellday.matching.flow import Graph, Pairs, dispensable, maximum_matching
from cellday.matching.nodes import Nodes
from cellday.study import Rule, Study
from cellday.study.rules import FIELDS

ANY_DISTANCE_KM = 1e5
_ROUNDING_KM = 1e-9


def straight_reach_km(reach_km: float) -> float:
    """A rule's distance as a straight line, with room for rounding at equal points."""
    if np.isinf(reach_km):
        return ANY_DISTANCE_KM
    return float(chord_km(reach_km)) + _ROUNDING_KM


def clause_rows(study: Study) -> Iterator[dict[str, object]]:
    """Each rule's alternatives, for SQL to pair by."""
    for rule_key, rule in enumerate(study.matching.values(), 1):
        for number, (fields, reach_km) in enumerate(rule.clauses().items()):
            yield {
                "rule_key": rule_key,
                "clause_number": number,
                "timing": rule.timing,
                "days": rule.days or 0,
                "reach_km": straight_reach_km(reach_km),
                "yields": rule.rule == "fractional" and bool(np.isfinite(reach_km)),
                **{f"uses_{field}": field in fields for field in FIELDS},
            }


@dataclass(frozen=True)
class Problem:
    rule_key: int
    rule: Rule
    dataset_key: int
    system: Nodes
    gold: Nodes
    bundles: Bundles
    links: Links

    @cached_property
    def graph(self) -> Graph:
        return exact_graph(self.system, self.gold, self.bundles, self.links)

    def solve(self) -> pd.DataFrame:
        """A maximum matching, as rows of `int_node_matches`."""
        start = closest_first(self.system, self.gold, self.bundles, self.links)
        pairs = maximum_matching(self.graph, start)
        is_gold_spare = dispensable(self.graph.swapped(), pairs.swapped())
        return self.rows(
            system_node_key=self.system.key[pairs.system],
            gold_node_key=self.gold.key[pairs.gold],
            match_count=pairs.count,
            system_offset=_used_before(pairs.system, pairs.count),
            gold_offset=_used_before(pairs.gold, pairs.count),
            is_system_scarce=is_gold_spare[pairs.gold],
        )

    def rows(self, **columns: object) -> pd.DataFrame:
        keys = {"rule_key": self.rule_key, "dataset_key": self.dataset_key}
        return pd.DataFrame(columns).assign(**keys)

    def own(self, relation: Relation) -> Relation:
        """This problem's rows of a table."""
        return relation.filter(
            f"rule_key = {self.rule_key} and dataset_key = {self.dataset_key}"
        )

    def stored_pairs(self, node_matches: Relation) -> Pairs:
        stored = arrow(self.own(node_matches))
        return Pairs(
            self.system.positions(stored["system_node_key"]),
            self.gold.positions(stored["gold_node_key"]),
            stored["match_count"].to_numpy(),
        )


def _used_before(node: Integers, count: Integers) -> Integers:
    """How many of a node's events its earlier pairs take."""
    return pd.Series(count).groupby(node).cumsum().to_numpy() - count


def problems(
    study: Study,
    nodes: Relation,
    bundles: Relation,
    links: Relation,
    linked_only: bool = False,
) -> Iterator[Problem]:
    """One problem at a time, so that memory holds one system.

    A system's nodes without a link can match nothing; `linked_only` leaves them out.
    """
    for rule_key, rule in enumerate(study.matching.values(), 1):
        timed = nodes.filter(f"timing = '{rule.timing}'")
        gold = Nodes.from_table(arrow(timed.filter("dataset_key = 0")))
        members = bundles.filter(f"rule_key = {rule_key}")
        gold_bundles = Bundles.from_table(
            arrow(members.select("bundle_key", "node_key", "reach_km")), gold
        )
        bundle_index = pd.Index(gold_bundles.key)
        for key in range(1, len(study.datasets)):
            own = links.filter(f"rule_key = {rule_key} and dataset_key = {key}")
            own_nodes = timed.filter(f"dataset_key = {key}")
            if linked_only:
                own_nodes = own_nodes.join(own.select("node_key"), "node_key", "semi")
            system = Nodes.from_table(arrow(own_nodes))
            linked = arrow(own.select("node_key", "bundle_key", "is_whole"))
            system_links = Links(
                system.positions(linked["node_key"]),
                bundle_index.get_indexer(linked["bundle_key"].to_numpy()),
                linked["is_whole"].to_numpy(),
            )
            del linked
            yield Problem(rule_key, rule, key, system, gold, gold_bundles, system_links)
