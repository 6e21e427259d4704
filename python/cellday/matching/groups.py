"""A maximum matching of its own for each group of one list's events.

Read off one stored matching, a group's share would depend on which matching that is.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from cellday.common.arrays import expand, renumber, totals
from cellday.common.geometry import Integers
from cellday.common.relations import stack
from cellday.matching.flow import Graph, Pairs, Side, dispensable, maximum_matching
from cellday.matching.nodes import Nodes
from cellday.matching.problems import Problem

_OF_PLACES = ("type", "admin1", "town_population", "precision")


@dataclass(frozen=True)
class Parts:
    """Nodes divided among groups, in the order of the nodes."""

    node: Integers
    group: Integers
    count: Integers
    names: pd.Index


def group_matches(
    problem: Problem, stored: Pairs, of_places: pd.DataFrame, of_events: pd.DataFrame
) -> pd.DataFrame:
    """One problem's rows of `int_group_matches`, from the rows of `int_place_groups`
    and the counts of `int_event_groups`."""
    found = []
    for side, nodes, graph, pairs in (
        ("system", problem.system, problem.graph, stored),
        ("gold", problem.gold, problem.graph.swapped(), stored.swapped()),
    ):
        # A weighted matching need not be a largest one, and is all but unique.
        contest = None if problem.rule.is_weighted else Contest(graph, pairs)
        matched = totals(pairs.system, pairs.count, len(nodes))
        for dimension, parts in _divisions(nodes, of_places, of_events):
            sizes = totals(parts.group, parts.count, len(parts.names))
            if contest is None:
                counts = totals(parts.group, matched[parts.node], len(sizes))
            elif np.count_nonzero(sizes) == 1:
                counts = np.minimum(sizes, matched.sum())
            else:
                counts = contest.most_matches(parts)
            rows = problem.rows(
                group_name=parts.names, event_count=sizes, match_count=counts
            )
            found.append(rows[sizes > 0].assign(side=side, dimension=dimension))
    return stack(found)


def _divisions(
    nodes: Nodes, of_places: pd.DataFrame, of_events: pd.DataFrame
) -> Iterator[tuple[str, Parts]]:
    every = np.arange(len(nodes))
    width = of_places["list_type_key"].max() + 1
    kinds = pd.Index(of_places["place_key"] * width + of_places["list_type_key"])
    kind = kinds.get_indexer(nodes["place_key"] * width + nodes["list_type_key"])
    for dimension in _OF_PLACES:
        codes, names = pd.factorize(of_places[dimension])
        yield dimension, Parts(every, codes[kind], nodes.count, pd.Index(names, object))
    for dimension, own in of_events.groupby("dimension"):
        is_rest = own["node_key"].isna()
        rows = own.assign(
            node=nodes.positions(own["node_key"].fillna(-1).astype(np.int64))
        )
        rows = rows[rows["node"] >= 0]
        codes, names = pd.factorize(rows["group_name"])
        rest = nodes.count - totals(rows["node"], rows["event_count"], len(nodes))
        node = np.r_[rows["node"], every[rest > 0]]
        group = np.r_[codes, np.full(np.count_nonzero(rest), len(names))]
        count = np.r_[rows["event_count"], rest[rest > 0]]
        order = np.argsort(node, kind="stable")
        names = pd.Index([*names, *own["group_name"][is_rest]])
        yield str(dimension), Parts(node[order], group[order], count[order], names)


class Contest:
    """The part of a graph in which system events compete for too few gold events.

    Every other system event is matched in all maximum matchings, and so in its group's.
    """

    def __init__(self, graph: Graph, maximum: Pairs) -> None:
        self.graph = graph
        self.competes = dispensable(graph, maximum)
        edges, pairs = self.competes[graph.system.node], self.competes[maximum.system]
        self.node, self.hub = graph.system.node[edges], graph.system.hub[edges]
        self.pairs = Pairs(
            maximum.system[pairs], maximum.gold[pairs], maximum.count[pairs]
        )
        gold = graph.gold
        self.gold_at_hub = sparse.csr_array(
            (np.ones(len(gold.node), bool), (gold.hub, gold.node)),
            (graph.hub_count, len(gold.count)),
        )

    def most_matches(self, parts: Parts) -> Integers:
        """For each group of system events, its maximum matching with all gold events.

        Every group gets a copy of the hubs and gold nodes that it touches, so a single
        flow solves all groups.
        """
        group, group_count = parts.group, len(parts.names)
        size = np.bincount(parts.node, minlength=len(self.competes))
        first = np.cumsum(size) - size
        edge, part = expand(first[self.node], size[self.node])
        hub, hub_copies = pd.factorize(self.hub[edge] * group_count + group[part])
        exits = self.gold_at_hub[hub_copies // group_count].tocoo()
        exit_group = (hub_copies % group_count)[exits.row]
        # The stored pairs of the nodes that lie in one group are a start.
        is_whole = size[self.pairs.system] == 1
        paired = first[self.pairs.system[is_whole]]
        wanted = np.r_[
            exits.col.astype(np.int64) * group_count + exit_group,
            self.pairs.gold[is_whole] * group_count + group[paired],
        ]
        gold, gold_copies = pd.factorize(wanted)
        gold_count = self.graph.gold.count[gold_copies // group_count]
        sure_count = np.where(self.competes[parts.node], 0, parts.count)
        copies = Graph(
            Side(parts.count - sure_count, part, hub),
            Side(gold_count, gold[: exits.nnz], exits.row),
            len(hub_copies),
        )
        start = Pairs(paired, gold[exits.nnz :], self.pairs.count[is_whole])
        found = maximum_matching(copies, start)
        return totals(group, sure_count, group_count) + totals(
            group[found.system], found.count, group_count
        )

    def most_weight(self, weight: Integers) -> int:
        """The largest total weight of system events that one matching can cover.

        The heaviest are matched first; later flows leave matched events matched.
        """
        count = self.graph.system.count
        system, node = renumber(self.node, len(count))
        hubs, hub = renumber(self.hub, self.graph.hub_count)
        exits = self.gold_at_hub[hubs].tocoo()
        golds, gold = renumber(exits.col, len(self.graph.gold.count))
        others = Side(self.graph.gold.count[golds], gold, exits.row)
        pairs = Pairs.summed()
        for least in np.unique(weight[system][weight[system] > 0])[::-1]:
            heavy = Side(count[system] * (weight[system] >= least), node, hub)
            pairs = maximum_matching(Graph(heavy, others, len(hubs)), pairs)
        sure = (count * weight)[~self.competes].sum()
        return int(sure + pairs.count @ weight[system][pairs.system])


def death_scores(problem: Problem, stored: Pairs) -> dict[str, Any]:
    """The gold list's deaths, and the most of them that lie in matched events."""
    deaths = np.maximum(problem.gold["deaths"], 0)
    if problem.rule.is_weighted:
        matched = int(deaths[stored.gold].sum())
    else:
        matched = Contest(problem.graph.swapped(), stored.swapped()).most_weight(deaths)
    total = int(deaths @ problem.gold.count)
    return problem.names | {
        "gold_deaths": total,
        "matched_deaths": matched,
        "recall": matched / total,
    }
