"""The matching problems of a study, one for each rule and system."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from cellday.common.geometry import Integers, arc_km
from cellday.common.relations import Relation, arrow
from cellday.matching.bundles import Bundles, Links, exact_graph
from cellday.matching.closest import closest_first
from cellday.matching.flow import Graph, Pairs, dispensable, maximum_matching
from cellday.matching.nodes import Comparison, Nodes
from cellday.study import Rule, Study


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
        apart = Comparison(self.system, pairs.system, self.gold, pairs.gold)
        return self.rows(
            system_node_key=self.system["node_key"][pairs.system],
            gold_node_key=self.gold["node_key"][pairs.gold],
            match_count=pairs.count,
            distance_km=arc_km(apart.chord_km),
            day_gap=apart.day_gap,
            agreeing_count=np.bitwise_count(apart.agreement),
            system_offset=_used_before(pairs.system, pairs.count),
            gold_offset=_used_before(pairs.gold, pairs.count),
            is_system_scarce=is_gold_spare[pairs.gold],
        )

    def match_count(self) -> int:
        """The size of a maximum matching, when its pairs are of no interest."""
        return int(maximum_matching(self.graph, Pairs.summed()).count.sum())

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


class GoldSide:
    """One rule's gold nodes and bundles, which every list is matched against."""

    def __init__(
        self, rule_key: int, rule: Rule, nodes: Relation, bundles: Relation
    ) -> None:
        self.rule_key, self.rule = rule_key, rule
        self.nodes = Nodes(arrow(self.timed(nodes).filter("dataset_key = 0")))
        members = bundles.filter(f"rule_key = {rule_key}")
        self.bundles = Bundles.from_table(
            arrow(members.select("bundle_key", "node_key", "reach_km")), self.nodes
        )
        self._bundle_index = pd.Index(self.bundles.key)

    def timed(self, nodes: Relation) -> Relation:
        """The nodes that read dates as this rule does."""
        return nodes.filter(f"timing = '{self.rule.timing}'")

    def own_links(self, links: Relation, dataset_key: int) -> Relation:
        return links.filter(
            f"rule_key = {self.rule_key} and dataset_key = {dataset_key}"
        )

    def system(
        self, nodes: Relation, dataset_key: int, links: Relation | None = None
    ) -> Nodes:
        """A list's nodes, or only those with one of `links`: no others can match."""
        own = self.timed(nodes).filter(f"dataset_key = {dataset_key}")
        if links is not None:
            own = own.join(links.select("node_key"), "node_key", "semi")
        return Nodes(arrow(own))

    def problem(self, dataset_key: int, system: Nodes, links: Relation) -> Problem:
        linked = arrow(links.select("node_key", "bundle_key", "is_whole"))
        positions = Links(
            system.positions(linked["node_key"]),
            self._bundle_index.get_indexer(linked["bundle_key"].to_numpy()),
            linked["is_whole"].to_numpy(),
        )
        return Problem(
            self.rule_key,
            self.rule,
            dataset_key,
            system,
            self.nodes,
            self.bundles,
            positions,
        )


def problems(
    study: Study,
    nodes: Relation,
    bundles: Relation,
    links: Relation,
    linked_only: bool = False,
) -> Iterator[Problem]:
    """One problem at a time, so that memory holds one system."""
    for rule_key, rule in enumerate(study.matching.values(), 1):
        gold = GoldSide(rule_key, rule, nodes, bundles)
        for key in range(1, len(study.datasets)):
            own = gold.own_links(links, key)
            yield gold.problem(
                key, gold.system(nodes, key, own if linked_only else None), own
            )
