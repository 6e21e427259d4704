"""From SQL's links between system nodes and bundles of gold nodes to an exact graph."""

from dataclasses import dataclass, replace
from itertools import count

import numpy as np
import pyarrow as pa

from cellday.common.arrays import Flags, expand, renumber
from cellday.common.geometry import Floats, Integers
from cellday.matching.flow import Graph, Side
from cellday.matching.nodes import Nodes

ALL_HALVINGS = 64
_SMALL_PART = 32
"""A part of so few nodes is always halved to the end, as coming back costs more."""
_LINKS_AT_ONCE = 4096
"""So few that their arithmetic stays in the processor's cache."""


@dataclass(frozen=True)
class Bundles:
    """Gold nodes that share a clause's fields, and are near in place and time."""

    key: Integers
    start: Integers
    size: Integers
    reach_km: Floats
    members: Integers
    """Gold nodes; a bundle's are the `size` from `start`."""
    days: int | None
    """The rule's window, if a bundle's members may differ in date. If not, a link
    is always in time."""

    @classmethod
    def from_table(
        cls, table: pa.Table, gold: Nodes, days: int | None = None
    ) -> "Bundles":
        members = gold.positions(table["node_key"])
        keys = table["bundle_key"].to_numpy()
        order = np.lexsort((members, keys))
        keys = keys[order]
        start = np.flatnonzero(np.diff(keys, prepend=-1))
        reach_km = table["reach_km"].to_numpy()[order[start]]
        size = np.diff(start, append=len(keys))
        return cls(keys[start], start, size, reach_km, members[order], days)

    def among(self, is_kept: Flags) -> "Bundles":
        """With only these gold nodes; some bundles are then empty."""
        is_member = is_kept[self.members]
        before = np.r_[0, np.cumsum(is_member)]
        start = before[self.start]
        size = before[self.start + self.size] - start
        return replace(self, start=start, size=size, members=self.members[is_member])


@dataclass(frozen=True)
class Links:
    """System nodes with the bundles that they reach, wholly or in part."""

    system: Integers
    bundle: Integers
    is_whole: Flags

    def where(self, is_kept: Flags) -> "Links":
        return Links(self.system[is_kept], self.bundle[is_kept], self.is_whole[is_kept])

    def joined(self, other: "Links") -> "Links":
        return Links(
            np.r_[self.system, other.system],
            np.r_[self.bundle, other.bundle],
            np.r_[self.is_whole, other.is_whole],
        )


def halved_graph(
    system: Nodes,
    gold: Nodes,
    bundles: Bundles,
    links: Links,
    enough_halvings: int = ALL_HALVINGS,
) -> tuple[Graph, Links]:
    """Halve each partly reached bundle until every part is in or out of reach.

    A system node keeps about as many parts as the square root of the bundle's size.
    After `enough_halvings` a link is left alone once it has a part. The graph then
    lacks some pairs, of the links that come with it.
    """
    members, axes = bundles.members.copy(), _axes(gold, bundles.days)
    starts, sizes = [bundles.start], [bundles.size]
    nodes, hubs = [links.system[links.is_whole]], [links.bundle[links.is_whole]]
    hub_count = len(bundles.key)
    has_part, is_unsure = np.zeros((2, len(links.system)), bool)
    link = np.flatnonzero(~links.is_whole)
    part = links.bundle[link]
    start, size, reach = bundles.start, bundles.size, bundles.reach_km
    for halvings in count():
        if halvings >= enough_halvings:
            is_left = has_part[link] & (size > _SMALL_PART)[part]
            is_unsure[link[is_left]] = True
            link, part = link[~is_left], part[~is_left]
        if not len(link):
            break
        used, part = renumber(part, len(start))
        # A day counts as the same share of the reach as it is of the window.
        km_per_day = reach[used] / (bundles.days or 1)
        start, size = _halve(members, axes, start[used], size[used], km_per_day)
        reach = np.repeat(reach[used], 2)
        boxes = _boxes(members, axes, start, size)
        node = links.system[link]
        is_touched, is_whole = _in_reach(system, node, boxes, part, reach, bundles.days)
        is_open = is_touched & ~is_whole & (size > 1).reshape(-1, 2).take(part, axis=0)
        is_whole &= (size > 0).reshape(-1, 2).take(part, axis=0)
        row, half = _halves_of(part, is_whole)
        nodes.append(node[row])
        hubs.append(half + hub_count)
        starts.append(start)
        sizes.append(size)
        hub_count += len(start)
        has_part[link[row]] = True
        row, part = _halves_of(part, is_open)
        link = link[row]

    used, hub = renumber(np.concatenate(hubs), hub_count)
    owner, slot = expand(np.concatenate(starts)[used], np.concatenate(sizes)[used])
    graph = Graph(
        system=Side(system.count, np.concatenate(nodes), hub),
        gold=Side(gold.count, members[slot], owner),
        hub_count=len(used),
    )
    return graph, links.where(is_unsure)


def _axes(gold: Nodes, days: int | None) -> Floats:
    """x, y and z, and then the first and last day if a bundle may hold several."""
    if days is None:
        return gold.xyz
    return np.c_[gold.xyz, gold["first_day"], gold["last_day"]]


def _halves_of(part: Integers, is_chosen: Flags) -> tuple[Integers, Integers]:
    """The row and number of each chosen half, from two flags for each row."""
    at = np.flatnonzero(is_chosen)
    return at >> 1, 2 * part[at >> 1] + (at & 1)


def _in_reach(
    system: Nodes,
    node: Integers,
    boxes: tuple[Floats, Floats],
    part: Integers,
    reach_km: Floats,
    days: int | None,
) -> tuple[Flags, Flags]:
    """For each node and each half of its part: whether it reaches the half's box at
    all, and whether the whole of it."""
    low, high = (side.reshape(-1, 2, side.shape[1]).T.copy() for side in boxes)
    middle, half = (high[:3] + low[:3]) / 2, (high[:3] - low[:3]) / 2
    limits = reach_km[::2] ** 2
    is_touched, is_whole = np.empty((2, len(node), 2), bool)
    for first in range(0, len(node), _LINKS_AT_ONCE):
        some = slice(first, first + _LINKS_AT_ONCE)
        own, limit = part[some], limits[part[some]]
        apart, extent = middle.take(own, axis=2), half.take(own, axis=2)
        apart -= system.xyz.take(node[some], axis=0).T[:, None].copy()
        np.abs(apart, apart)
        near, far = np.maximum(apart - extent, 0), apart + extent
        touches, covers = (
            np.einsum("ijk,ijk->jk", each, each) <= limit for each in (near, far)
        )
        if days is not None:
            since = system["first_day"][node[some]] - days
            until = system["last_day"][node[some]] + days
            (low_first, low_last), (high_first, high_last) = (
                side[3:].take(own, axis=2) for side in (low, high)
            )
            touches &= (low_first <= until) & (high_last >= since)
            covers &= (high_first <= until) & (low_last >= since)
        is_touched[some], is_whole[some] = touches.T, covers.T
    return is_touched, is_whole


def _boxes(
    members: Integers, axes: Floats, start: Integers, size: Integers
) -> tuple[Floats, Floats]:
    size = np.maximum(size, 1)
    points = axes.take(members[expand(start, size)[1]], axis=0)
    first = np.cumsum(size) - size
    return np.minimum.reduceat(points, first), np.maximum.reduceat(points, first)


def _halve(
    members: Integers, axes: Floats, start: Integers, size: Integers, km_per_day: Floats
) -> tuple[Integers, Integers]:
    """Sort each part of `members` along its longest side, and give its two halves."""
    low, high = _boxes(members, axes, start, size)
    sides = high - low
    sides[:, 3:] *= km_per_day[:, None]
    owner, slot = expand(start, size)
    along = axes[members[slot], np.argmax(sides, axis=1)[owner]]
    members[slot] = members[slot][np.lexsort((along, owner))]
    half = size // 2
    return (
        np.column_stack([start, start + half]).ravel(),
        np.column_stack([half, size - half]).ravel(),
    )
