"""The matching problems of a study, one for each rule and system."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from cellday.common.geometry import Integers
from cellday.common.relations import Relation, arrow, dataframe
from cellday.matching.bundles import Bundles, Links
from cellday.matching.flow import Pairs
from cellday.matching.growing import GrowingGraph
from cellday.matching.nodes import Nodes
from cellday.matching.weighted import Candidates, best_matching, candidate_pairs
from cellday.study import Rule, Study


@dataclass(frozen=True)
class Tables:
    """The models that state the problems: `int_match_nodes`, `int_gold_bundles`, a
    table of links and, for weighted rules, `int_event_fields`."""

    nodes: Relation
    bundles: Relation
    links: Relation
    fields: Relation = None


class GoldSide:
    """One rule's gold nodes and bundles, which every list is matched against."""

    def __init__(self, study: Study, rule_key: int, tables: Tables) -> None:
        self.study, self.rule_key, self.tables = study, rule_key, tables
        self.rule_name, self.rule = list(study.matching.items())[rule_key - 1]
        self.nodes = Nodes(arrow(self._of_list(tables.nodes, 0)))
        members = tables.bundles.filter(f"rule_key = {rule_key}")
        self.bundles = Bundles.from_table(
            arrow(members.select("bundle_key", "node_key", "reach_km")), self.nodes
        )
        self._bundle_index = pd.Index(self.bundles.key)

    @cached_property
    def fields(self) -> pd.DataFrame:
        return dataframe(
            self.tables.fields.select("event_key", "field", "folded_value")
        )

    def _of_list(self, nodes: Relation, dataset_key: int) -> Relation:
        return nodes.filter(
            f"timing = '{self.rule.timing}' and dataset_key = {dataset_key}"
        )

    def own(self, table: Relation, dataset_key: int) -> Relation:
        """A table's rows for this rule and one list."""
        return table.filter(
            f"rule_key = {self.rule_key} and dataset_key = {dataset_key}"
        )

    def system(self, nodes: Relation, dataset_key: int, linked_only: bool) -> Nodes:
        """A list's nodes, or only those with a link: no others can match."""
        own = self._of_list(nodes, dataset_key)
        if linked_only:
            linked = self.own(self.tables.links, dataset_key).select("node_key")
            own = own.join(linked, "node_key", "semi")
        return Nodes(arrow(own))

    def problem(
        self, dataset_key: int, system: Nodes, condition: str = "true"
    ) -> "Problem":
        """`condition` picks among the list's links."""
        own = self.own(self.tables.links, dataset_key).filter(condition)
        linked = arrow(own.select("node_key", "bundle_key", "is_whole"))
        links = Links(
            system.positions(linked["node_key"]),
            self._bundle_index.get_indexer(linked["bundle_key"].to_numpy()),
            linked["is_whole"].to_numpy(),
        )
        return Problem(self, dataset_key, system, links)


@dataclass(frozen=True)
class Problem:
    gold_side: GoldSide
    dataset_key: int
    system: Nodes
    links: Links

    @property
    def rule(self) -> Rule:
        return self.gold_side.rule

    @property
    def gold(self) -> Nodes:
        return self.gold_side.nodes

    @cached_property
    def graph(self) -> GrowingGraph:
        return GrowingGraph(self.system, self.gold, self.gold_side.bundles, self.links)

    def weighted_pairs(self) -> pd.DataFrame:
        side = self.gold_side
        return candidate_pairs(
            self.rule, self.system, self.gold, side.bundles, self.links, side.fields
        )

    @cached_property
    def _candidates(self) -> Candidates:
        pairs = self.weighted_pairs()
        return Candidates(
            *(pairs[name].to_numpy() for name in ("system", "gold", "quality"))
        )

    def best(
        self,
        system_count: Integers | None = None,
        gold_count: Integers | None = None,
        start: Pairs | None = None,
    ) -> Pairs:
        """The rule's matching of so many events of each node, or of all. A matching
        of fewer events is a good `start`."""
        system_count = self.system.count if system_count is None else system_count
        gold_count = self.gold.count if gold_count is None else gold_count
        if self.rule.is_weighted:
            return best_matching(
                self._candidates.among(system_count > 0, gold_count > 0)
            )
        return self.graph.maximum(system_count, gold_count, start or Pairs.summed())

    @property
    def names(self) -> dict[str, str]:
        """As the marts know this problem."""
        system = list(self.gold_side.study.datasets)[self.dataset_key]
        return {"system": system, "rule": self.gold_side.rule_name}

    @property
    def keys(self) -> dict[str, int]:
        return {"rule_key": self.gold_side.rule_key, "dataset_key": self.dataset_key}

    def rows(self, **columns: object) -> pd.DataFrame:
        return pd.DataFrame(columns | self.keys, copy=False)

    def own_rows(self, table: Relation) -> pd.DataFrame:
        """This problem's rows of a table of pairs, with its nodes' positions."""
        rows = dataframe(self.gold_side.own(table, self.dataset_key))
        return rows.assign(
            system=self.system.positions(rows["system_node_key"]),
            gold=self.gold.positions(rows["gold_node_key"]),
        )

    def stored_pairs(self, node_matches: Relation) -> Pairs:
        columns = "system_node_key", "gold_node_key", "match_count"
        rows = arrow(
            self.gold_side.own(node_matches, self.dataset_key).select(*columns)
        )
        return Pairs(
            self.system.positions(rows["system_node_key"]),
            self.gold.positions(rows["gold_node_key"]),
            rows["match_count"].to_numpy(),
        )


def gold_sides(
    study: Study, tables: Tables, only: str | None = None
) -> Iterator[GoldSide]:
    """For each rule, or each of the kind `only`."""
    for rule_key, rule in enumerate(study.matching.values(), 1):
        if only in (None, rule.rule):
            yield GoldSide(study, rule_key, tables)


def problems(
    study: Study, tables: Tables, linked_only: bool = False, only: str | None = None
) -> Iterator[Problem]:
    """One problem at a time, so that memory holds one system."""
    for side in gold_sides(study, tables, only):
        for key in range(1, len(study.datasets)):
            yield side.problem(key, side.system(tables.nodes, key, linked_only))
