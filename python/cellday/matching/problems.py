"""The matching problems of a study, one for each rule and system."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyConnection, StarExpression

from cellday.common.geometry import Integers
from cellday.common.relations import Relation, arrow, dataframe, split
from cellday.matching.bundles import Bundles, Links
from cellday.matching.clauses import bundle_days
from cellday.matching.flow import Pairs
from cellday.matching.growing import GrowingGraph
from cellday.matching.nodes import Nodes, node_table
from cellday.matching.pieces import Piece, pieces
from cellday.matching.weighted import Candidates, best_matching, candidate_pairs
from cellday.study import Rule, Study


@dataclass(frozen=True)
class Tables:
    """The models that state the problems: `int_match_nodes`, `int_gold_bundles`, a
    table of links and, for weighted rules, `int_event_fields`."""

    study: Study
    session: DuckDBPyConnection
    nodes: Relation
    bundles: Relation
    links: Relation
    fields: Relation

    @property
    def rules(self) -> dict[int, Rule]:
        """By `rule_key`."""
        return dict(enumerate(self.study.matching.values(), 1))

    def whole(self, rule_key: int) -> Piece:
        """All that one rule has of them."""
        rule = self.rules[rule_key]
        nodes = self.nodes.filter(f"timing = '{rule.timing}'")
        return Piece(
            dataset_keys=range(1, len(self.study.datasets)),
            gold=nodes.filter("dataset_key = 0"),
            bundles=self.bundles.filter(f"rule_key = {rule_key}"),
            system=nodes.filter("dataset_key > 0"),
            links=self.links.filter(f"rule_key = {rule_key}"),
            lists_pairs=rule.is_weighted,
        )


class Batch:
    """A piece in memory: its gold side, and what each of its lists has against it."""

    def __init__(self, tables: Tables, rule_key: int, piece: Piece) -> None:
        self.tables, self.rule_key, self.piece = tables, rule_key, piece
        self.rule = tables.rules[rule_key]
        self.gold = Nodes(node_table(piece.gold))
        members = piece.bundles.select("bundle_key", "node_key", "reach_km")
        days = self.rule.days if bundle_days(self.rule) > 1 else None
        self.bundles = Bundles.from_table(arrow(members), self.gold, days)
        self._bundle_index = pd.Index(self.bundles.key)
        self._pairs: dict[Relation, dict[int, pa.Table]] = {}

    def lists(self) -> Iterator[tuple[int, Nodes, pa.Table]]:
        """Each list's key, nodes and links."""
        keys = self.piece.dataset_keys
        nodes = split(node_table(self.piece.wanted_system), "dataset_key", keys)
        links = arrow(self.piece.links.select(StarExpression(exclude=["rule_key"])))
        for key, own in split(links, "dataset_key", keys).items():
            yield key, Nodes(nodes.pop(key)), own

    def problem(self, dataset_key: int, system: Nodes, links: pa.Table) -> "Problem":
        own = Links(
            system.positions(links["node_key"]),
            self._bundle_index.get_indexer(links["bundle_key"].to_numpy()),
            links["is_whole"].to_numpy(),
        )
        return Problem(self, dataset_key, system, own)

    @cached_property
    def fields(self) -> pd.DataFrame:
        """Under a weighted rule a node is one event."""
        events = "own_key as event_key"
        own = self.piece.gold.select(events).union(self.piece.system.select(events))
        cells = self.tables.fields.join(own.set_alias("own"), "event_key", "semi")
        return dataframe(cells.select("event_key", "field", "folded_value"))

    def pairs(self, table: Relation, dataset_key: int) -> pa.Table:
        """One list's rows of a table of pairs."""
        if table not in self._pairs:
            own = self.piece.own(table.filter(f"rule_key = {self.rule_key}"))
            gold = self.piece.gold.select("node_key as gold_node_key").set_alias("own")
            rows = arrow(own.join(gold, "gold_node_key", "semi"))
            self._pairs[table] = split(rows, "dataset_key", self.piece.dataset_keys)
        return self._pairs[table][dataset_key]


@dataclass(frozen=True)
class Problem:
    """One rule and system, or a piece of them. Counts add up over the pieces."""

    batch: Batch
    dataset_key: int
    system: Nodes
    links: Links

    @property
    def rule(self) -> Rule:
        return self.batch.rule

    @property
    def gold(self) -> Nodes:
        return self.batch.gold

    @cached_property
    def graph(self) -> GrowingGraph:
        return GrowingGraph(self.system, self.gold, self.batch.bundles, self.links)

    def weighted_pairs(self) -> pd.DataFrame:
        batch = self.batch
        return candidate_pairs(
            self.rule, self.system, self.gold, batch.bundles, self.links, batch.fields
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
    def keys(self) -> dict[str, int]:
        return {"rule_key": self.batch.rule_key, "dataset_key": self.dataset_key}

    @property
    def names(self) -> dict[str, str]:
        """As the marts know this problem."""
        study = self.batch.tables.study
        return {
            "system": list(study.datasets)[self.dataset_key],
            "rule": list(study.matching)[self.batch.rule_key - 1],
        }

    def rows(self, **columns: object) -> pd.DataFrame:
        return pd.DataFrame(columns | self.keys, copy=False)

    def own_rows(self, table: Relation) -> pd.DataFrame:
        """This problem's rows of a table of pairs, with its nodes' positions."""
        rows = self.batch.pairs(table, self.dataset_key).to_pandas()
        return rows.assign(
            system=self.system.positions(rows["system_node_key"]),
            gold=self.gold.positions(rows["gold_node_key"]),
        )

    def stored_pairs(self, node_matches: Relation) -> Pairs:
        rows = self.batch.pairs(node_matches, self.dataset_key)
        return Pairs(
            self.system.positions(rows["system_node_key"]),
            self.gold.positions(rows["gold_node_key"]),
            rows["match_count"].to_numpy(),
        )


def batches(tables: Tables, rule_key: int, whole: Piece) -> Iterator[Batch]:
    """Each is fetched only when the one before has been used."""
    for piece in pieces(whole, tables.session):
        yield Batch(tables, rule_key, piece)


def problems_in(tables: Tables, rule_key: int, whole: Piece) -> Iterator[Problem]:
    """Those of some lists under one rule."""
    for batch in batches(tables, rule_key, whole):
        for each in batch.lists():
            yield batch.problem(*each)


def problems(
    tables: Tables, rule_keys: Iterable[int] = (), needs_unlinked: bool = False
) -> Iterator[Problem]:
    """By rule and then by system; for every rule unless `rule_keys` names some."""
    for rule_key in rule_keys or tables.rules:
        whole = replace(tables.whole(rule_key), needs_unlinked=needs_unlinked)
        yield from problems_in(tables, rule_key, whole)
