"""A first matching of the closest pairs, for the flow to complete."""

from collections.abc import Iterator

import numpy as np
from scipy.spatial import KDTree

from cellday.common.arrays import expand, flags
from cellday.common.database import thread_count
from cellday.common.geometry import Integers
from cellday.matching.bundles import Bundles, Links
from cellday.matching.flow import Pairs
from cellday.matching.nodes import KM_PER_DAY, Comparison, Nodes

ROUNDS = 8
_NONE = np.iinfo(np.int64).max
_KM_BETWEEN_BUNDLES = 1e5


def closest_first(system: Nodes, gold: Nodes, bundles: Bundles, links: Links) -> Pairs:
    """In each round, nodes that are each other's closest free partner pair off."""
    spare = system.count.copy(), gold.count.copy()
    member = bundles.members[bundles.start][links.bundle]
    # The closest pairs share a day, and leave few of the other links open.
    same_day = Comparison(system, links.system, gold, member).day_gap == 0
    tiers = (
        (links.system[same_day], links.bundle[same_day], KM_PER_DAY),
        (links.system, links.bundle, np.inf),
    )
    return Pairs.summed(
        *(
            pairs
            for tier in tiers
            for pairs in _rounds(system, gold, bundles, spare, *tier)
        )
    )


def _rounds(
    system: Nodes,
    gold: Nodes,
    bundles: Bundles,
    spare: tuple[Integers, Integers],
    node: Integers,
    bundle: Integers,
    within_km: float,
) -> Iterator[tuple[Integers, Integers, Integers]]:
    """Pairs along the links from `node` to `bundle`, taken out of `spare`."""
    system_spare, gold_spare = spare
    reach_km = np.minimum(bundles.reach_km, within_km)
    owner, slot = expand(bundles.start, bundles.size)
    member = bundles.members[slot]
    for _ in range(ROUNDS):
        is_free = gold_spare[member] > 0
        owner, member = owner[is_free], member[is_free]
        is_open = flags(owner, len(bundles.key))[bundle] & (system_spare > 0)[node]
        node, bundle = node[is_open], bundle[is_open]
        if not len(node):
            break
        partner = _nearest_member(system, gold, node, bundle, owner, member)
        apart = Comparison(system, node, gold, partner)
        in_reach = apart.chord_km <= reach_km[bundle]
        # In metres; at equal distance the pair with more fields in common goes first.
        cost = (apart.chord_km + KM_PER_DAY * apart.day_gap) * 1000
        cost = np.minimum(cost, 2**30).astype(np.int64)
        cost += 3 - np.bitwise_count(apart.agreement)
        node, bundle = node[in_reach], bundle[in_reach]
        partner, cost = partner[in_reach], cost[in_reach] << 32

        system_choice = np.full(len(system), _NONE)
        gold_choice = np.full(len(gold), _NONE)
        np.minimum.at(system_choice, node, cost | partner)
        np.minimum.at(gold_choice, partner, cost | node)
        chooser = np.flatnonzero(gold_choice != _NONE)
        chosen = gold_choice[chooser] & 0xFFFFFFFF
        is_mutual = system_choice[chosen] & 0xFFFFFFFF == chooser
        chooser, chosen = chooser[is_mutual], chosen[is_mutual]
        count = np.minimum(system_spare[chosen], gold_spare[chooser])
        system_spare[chosen] -= count
        gold_spare[chooser] -= count
        yield chosen, chooser, count


def _nearest_member(
    system: Nodes,
    gold: Nodes,
    node: Integers,
    bundle: Integers,
    owner: Integers,
    member: Integers,
) -> Integers:
    """For each link, the free member of its bundle that is nearest to its node."""
    size = np.bincount(owner)
    first = np.cumsum(size) - size
    partner = member[first[bundle]]
    is_apart = (gold.xyz[member] != gold.xyz[member[first[owner]]]).any(axis=1)
    is_spread = flags(owner[is_apart], len(size))
    asks = np.flatnonzero(is_spread[bundle])
    if len(asks):
        is_listed = is_spread[owner] & flags(bundle[asks], len(size))[owner]
        listed = member[is_listed]
        # A fourth axis keeps bundles out of each other's way in a single tree.
        points = np.c_[gold.xyz[listed], owner[is_listed] * _KM_BETWEEN_BUNDLES]
        queries = np.c_[system.xyz[node[asks]], bundle[asks] * _KM_BETWEEN_BUNDLES]
        partner[asks] = listed[KDTree(points).query(queries, workers=thread_count())[1]]
    return partner
