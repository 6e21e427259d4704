"""A maximum matching of its own for each group of one list's events.

Read off one stored matching, a group's share would depend on which matching that is.
"""

import numpy as np
import pandas as pd
from scipy import sparse

from cellday.common.arrays import totals
from cellday.common.geometry import Integers
from cellday.common.relations import stack
from cellday.matching.flow import Graph, Pairs, Side, dispensable, maximum_matching
from cellday.matching.problems import Problem

DIMENSIONS = ("type", "admin1", "town_population")


def group_matches(
    problem: Problem, stored: Pairs, labels: pd.DataFrame
) -> pd.DataFrame:
    """The rows of `int_group_matches` for one rule and system."""
    kinds = pd.Index(labels["place_key"] * len(labels) + labels["list_type_key"])
    parts = []
    for side, nodes, graph, pairs in (
        ("system", problem.system, problem.graph, stored),
        ("gold", problem.gold, problem.graph.swapped(), stored.swapped()),
    ):
        kind = kinds.get_indexer(
            nodes["place_key"] * len(labels) + nodes["list_type_key"]
        )
        contest = Contest(graph, pairs)
        for dimension in DIMENSIONS:
            codes, names = pd.factorize(labels[dimension])
            group = codes[kind]
            rows = problem.rows(
                group_name=names,
                event_count=totals(group, nodes.count, len(names)),
                match_count=contest.most_matches(group, len(names)),
            )
            rows = rows[rows["event_count"] > 0]
            parts.append(rows.assign(side=side, dimension=dimension))
    return stack(iter(parts))


class Contest:
    """The part of a graph in which system events compete for too few gold events.

    Every other system event is matched in all maximum matchings, and so in its group's.
    """

    def __init__(self, graph: Graph, maximum: Pairs) -> None:
        self.graph = graph
        competes = dispensable(graph, maximum)
        self.sure_count = np.where(competes, 0, graph.system.count)
        edges, pairs = competes[graph.system.node], competes[maximum.system]
        self.node, self.hub = graph.system.node[edges], graph.system.hub[edges]
        self.pairs = Pairs(
            maximum.system[pairs], maximum.gold[pairs], maximum.count[pairs]
        )
        gold = graph.gold
        self.gold_at_hub = sparse.csr_array(
            (np.ones(len(gold.node), bool), (gold.hub, gold.node)),
            (graph.hub_count, len(gold.count)),
        )

    def most_matches(self, group: Integers, group_count: int) -> Integers:
        """For each group of system nodes, its maximum matching with all gold nodes.

        Every group gets a copy of the hubs and gold nodes that it touches, so a single
        flow solves all groups.
        """
        hub, hub_copies = pd.factorize(self.hub * group_count + group[self.node])
        exits = self.gold_at_hub[hub_copies // group_count].tocoo()
        exit_group = (hub_copies % group_count)[exits.row]
        wanted = np.r_[
            exits.col.astype(np.int64) * group_count + exit_group,
            self.pairs.gold * group_count + group[self.pairs.system],
        ]
        gold, gold_copies = pd.factorize(wanted)
        gold_count = self.graph.gold.count[gold_copies // group_count]
        copies = Graph(
            Side(self.graph.system.count - self.sure_count, self.node, hub),
            Side(gold_count, gold[: exits.nnz], exits.row),
            len(hub_copies),
        )
        start = Pairs(self.pairs.system, gold[exits.nnz :], self.pairs.count)
        found = maximum_matching(copies, start)
        return totals(group, self.sure_count, group_count) + totals(
            group[found.system], found.count, group_count
        )
