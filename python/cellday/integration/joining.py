"""Joins records into events, the closest pairs first.

Each join depends on those before it, which is why this step is not SQL. It walks the
pairs of nodes and never those of their records, so a crowd costs its size.
"""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
from scipy import sparse

from cellday.common.arrays import expand
from cellday.common.geometry import Integers
from cellday.common.relations import Relation, arrow

CLOSEST_FIRST = (
    "taxonomy_distance, day_gap, start_gap, distance_km, is_same_type desc, "
    "earlier_node_key, later_node_key"
)
_RECORDS_PER_PAIR = 16
"""Sifting a batch of pairs reads every record, so a batch has a pair for so many."""


def joined_records(source_nodes: Relation, source_pairs: Relation) -> pa.Table:
    """The rows of `int_joined_records`."""
    nodes = arrow(
        source_nodes.select("node_key, record_count, dataset_key").order("node_key")
    )
    keys, counts, sources = (column.to_numpy() for column in nodes.columns)
    pairs = arrow(
        source_pairs.order(CLOSEST_FIRST).select("earlier_node_key, later_node_key")
    )
    position = np.zeros(keys.max(initial=0) + 1, np.int32)
    position[keys] = np.arange(len(keys))
    earlier, later = (position[column.to_numpy()] for column in pairs.columns)
    del pairs
    first = first_records(counts, sources, earlier, later)
    # A node's key is the number of its first record, and the others follow it.
    numbers = expand(keys, counts)[1]
    is_joined = first != np.arange(len(first))
    return pa.table(
        {
            "record_number": numbers[is_joined],
            "first_record_number": numbers[first[is_joined]],
        }
    )


def first_records(
    counts: Integers, sources: Integers, earlier: Integers, later: Integers
) -> Integers:
    """For each record, the first record of its event.

    Node n has `counts[n]` records of `sources[n]`, and records are numbered node by
    node. The pairs of nodes that may join come closest first, the lower node earlier.
    """
    events = _Events(counts, sources, earlier, later)
    batch_size = max(len(events.held) // _RECORDS_PER_PAIR, 1)
    held, starts = np.asarray(events.held), np.asarray(events.start)[:-1]
    for at in range(0, len(earlier), batch_size):
        # Most pairs come too late: the events of both nodes all have some one source.
        in_all = np.bitwise_and.reduceat(held, starts)
        ones, others = earlier[at : at + batch_size], later[at : at + batch_size]
        is_open = in_all[ones] & in_all[others] == 0
        for one, other in zip(ones[is_open].data, others[is_open].data, strict=True):
            events.join_nodes(one, other)
    return np.asarray(events.first)


class _Events:
    """The events so far. Plain lists and memory views are quickest item by item."""

    def __init__(
        self, counts: Integers, sources: Integers, earlier: Integers, later: Integers
    ) -> None:
        node = np.repeat(np.arange(len(counts)), counts)
        self.node: Sequence[int] = node.data
        self.start: Sequence[int] = np.r_[0, np.cumsum(counts)].data
        bits = 1 << sources.astype(np.int64)
        self.source: Sequence[int] = bits.data
        """Each node's source as a bit."""
        self.held = bits[node].data
        """For each record, the bits of all the sources in its event."""
        self.first = np.arange(len(node)).data
        """For each record, the first of its event."""
        self.of: list[tuple[int, ...]] = [()] * len(node)
        """For each record, the records of its event; empty while it is alone."""
        self.first_open: dict[tuple[int, int], int] = {}
        """For a node of many records and a source: where a search may start."""
        allowed = sparse.csr_array(
            (np.ones(len(earlier), bool), (earlier, later)), (len(counts),) * 2
        )
        allowed.sort_indices()
        self.row_start: Sequence[int] = allowed.indptr.data
        self.partners: Sequence[int] = allowed.indices.data

    def join_nodes(self, one: int, other: int) -> None:
        """Join as many records of two nodes as can be."""
        start = self.start
        first, other_first = start[one], start[other]
        stop, other_stop = start[one + 1], start[other + 1]
        if stop - first == 1 == other_stop - other_first:
            if not self.held[first] & self.held[other_first]:
                self._join(first, other_first)
            return
        first, other_first = self._open(one, other), self._open(other, one)
        # Records whose events have the same nodes are refused by the same partners.
        resume: dict[tuple[int, ...], int] = {}
        for record in range(first, stop):
            if other_first == other_stop:
                return
            if self.held[record] & self.source[other]:
                continue
            nodes = tuple([self.node[each] for each in self.of[record]])
            partner = max(resume.get(nodes, 0), other_first)
            # A node's lone records come last, and where one is refused all would be.
            while partner < other_stop and not self._join(record, partner):
                partner = partner + 1 if self.of[partner] else other_stop
            if not self.of[record]:
                return
            resume[nodes] = partner + 1
            other_first += partner == other_first

    def _open(self, node: int, other: int) -> int:
        """The node's first record whose event lacks the other node's source."""
        source, stop = self.source[other], self.start[node + 1]
        first = record = self.first_open.get((node, source), self.start[node])
        while record < stop and self.held[record] & source:
            record += 1
        if record > first:
            self.first_open[node, source] = record
        return record

    def _join(self, record: int, partner: int) -> bool:
        """Make the events of a pair one, if every two of their records may pair."""
        held, of = self.held, self.of
        if held[record] & held[partner]:
            return False
        mine, theirs = of[record] or (record,), of[partner] or (partner,)
        for one in mine:
            for other in theirs:
                is_given = one == record and other == partner
                if not is_given and not self._may_pair(one, other):
                    return False
        event, sources = mine + theirs, held[record] | held[partner]
        first, lowest = self.first, min(event)
        for each in event:
            of[each], held[each], first[each] = event, sources, lowest
        return True

    def _may_pair(self, record: int, other: int) -> bool:
        low, high = self.node[record], self.node[other]
        if low > high:
            low, high = high, low
        stop = self.row_start[low + 1]
        at = bisect_left(self.partners, high, self.row_start[low], stop)
        return at < stop and self.partners[at] == high
