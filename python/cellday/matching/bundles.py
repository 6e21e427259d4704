"""From SQL's links between system nodes and bundles of gold nodes to an exact graph."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from cellday.common.arrays import Flags, expand, flags, renumber
from cellday.common.geometry import Floats, Integers
from cellday.matching.flow import Graph, Side
from cellday.matching.nodes import Nodes


@dataclass(frozen=True)
class Bundles:
    """Gold nodes that share dates, a clause's fields and a neighbourhood."""

    key: Integers
    start: Integers
    size: Integers
    reach_km: Floats
    members: Integers
    """Gold nodes; a bundle's are the `size` from `start`."""

    @classmethod
    def from_table(cls, table: pa.Table, gold: Nodes) -> "Bundles":
        members = gold.positions(table["node_key"])
        keys = table["bundle_key"].to_numpy()
        order = np.lexsort((members, keys))
        keys = keys[order]
        start = np.flatnonzero(np.diff(keys, prepend=-1))
        reach_km = table["reach_km"].to_numpy()[order[start]]
        size = np.diff(start, append=len(keys))
        return cls(keys[start], start, size, reach_km, members[order])

    def among(self, is_kept: Flags) -> "Bundles":
        """With only these gold nodes; some bundles are then empty."""
        is_member = is_kept[self.members]
        before = np.r_[0, np.cumsum(is_member)]
        start = before[self.start]
        size = before[self.start + self.size] - start
        return Bundles(self.key, start, size, self.reach_km, self.members[is_member])


@dataclass(frozen=True)
class Links:
    """System nodes with the bundles that they reach, wholly or in part."""

    system: Integers
    bundle: Integers
    is_whole: Flags

    def where(self, is_kept: Flags) -> "Links":
        return Links(self.system[is_kept], self.bundle[is_kept], self.is_whole[is_kept])


def halved_graph(
    system: Nodes, gold: Nodes, bundles: Bundles, links: Links, most_halvings: int = 64
) -> tuple[Graph, Links]:
    """Halve each partly reached bundle until every piece is in or out of reach.

    A system node keeps about as many pieces as the square root of the bundle's size.
    With few halvings the graph lacks some pairs, of the links that come with it.
    """
    members = bundles.members.copy()
    starts, sizes = [bundles.start], [bundles.size]
    nodes, hubs = [links.system[links.is_whole]], [links.bundle[links.is_whole]]
    hub_count = len(bundles.key)
    link = np.flatnonzero(~links.is_whole)
    piece = links.bundle[link]
    start, size, reach = bundles.start, bundles.size, bundles.reach_km
    for _ in range(most_halvings):
        if not len(link):
            break
        used, piece = renumber(piece, len(start))
        start, size = _halve(members, gold.xyz, start[used], size[used])
        reach = np.repeat(reach[used], 2)
        link, piece = np.repeat(link, 2), np.c_[2 * piece, 2 * piece + 1].ravel()
        node = links.system[link]

        low, high = _boxes(members, gold.xyz, start, size)
        near, far = np.zeros(len(node)), np.zeros(len(node))
        for axis in range(3):
            point = system.xyz[:, axis].take(node)
            below, above = low[piece, axis] - point, point - high[piece, axis]
            near += np.maximum(np.maximum(below, above), 0) ** 2
            far += np.minimum(below, above) ** 2
        limit = (reach**2)[piece]
        is_whole = (far <= limit) & (size > 0)[piece]
        nodes.append(node[is_whole])
        hubs.append(piece[is_whole] + hub_count)
        starts.append(start)
        sizes.append(size)
        hub_count += len(start)
        is_open = (near <= limit) & (far > limit) & (size > 1)[piece]
        link, piece = link[is_open], piece[is_open]

    used, hub = renumber(np.concatenate(hubs), hub_count)
    owner, slot = expand(np.concatenate(starts)[used], np.concatenate(sizes)[used])
    graph = Graph(
        system=Side(system.count, np.concatenate(nodes), hub),
        gold=Side(gold.count, members[slot], owner),
        hub_count=len(used),
    )
    return graph, links.where(flags(link, len(links.system)))


def _boxes(
    members: Integers, xyz: Floats, start: Integers, size: Integers
) -> tuple[Floats, Floats]:
    size = np.maximum(size, 1)
    points = xyz[members[expand(start, size)[1]]]
    first = np.cumsum(size) - size
    return np.minimum.reduceat(points, first), np.maximum.reduceat(points, first)


def _halve(
    members: Integers, xyz: Floats, start: Integers, size: Integers
) -> tuple[Integers, Integers]:
    """Sort each piece of `members` along its longest side, and give its two halves."""
    low, high = _boxes(members, xyz, start, size)
    owner, slot = expand(start, size)
    along = xyz[members[slot], np.argmax(high - low, axis=1)[owner]]
    members[slot] = members[slot][np.lexsort((along, owner))]
    half = size // 2
    return (
        np.column_stack([start, start + half]).ravel(),
        np.column_stack([half, size - half]).ravel(),
    )
