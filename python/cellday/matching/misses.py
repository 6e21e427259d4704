"""Why an event found no match: its nearest counterpart, and what stood in the way."""

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from cellday.common.arrays import Flags
from cellday.common.database import thread_count
from cellday.common.geometry import Floats, Integers, arc_km, chord_km
from cellday.common.relations import stack
from cellday.matching.flow import Pairs
from cellday.matching.nodes import KM_PER_DAY, Comparison, Nodes, compare
from cellday.matching.problems import Problem, straight_reach_km
from cellday.study import Rule
from cellday.study.rules import FIELDS

CAUSES = ("already_taken", "wrong_date", "wrong_type", "wrong_place", "nothing_near")
TAKEN, NOTHING_NEAR = 0, len(CAUSES) - 1
NEAR_KM = 100
NEAR_DAYS = 7
_PAIRS_AT_ONCE = 500_000


def near_misses(problem: Problem, stored: Pairs) -> pd.DataFrame:
    """The rows of `int_near_misses`: every node that has an unmatched event."""
    system, gold = problem.system, problem.gold
    parts = []
    for nodes, others, graph, pairs in (
        (system, gold, problem.graph, stored),
        (gold, system, problem.graph.swapped(), stored.swapped()),
    ):
        rows = np.flatnonzero(pairs.spare(nodes.count))
        if not len(others):
            alone = problem.rows(
                node_key=nodes.key[rows], cause=CAUSES[-1], distance_km=np.nan
            )
            parts.append(
                alone.assign(nearest_event_key=pd.array([None] * len(rows), "Int64"))
            )
            continue
        search = Search(problem.rule, nodes, others)
        nearest, cause = search.explain(rows, graph.system_has_partner()[rows])
        parts.append(
            problem.rows(
                node_key=nodes.key[rows],
                cause=np.array(CAUSES, object)[cause],
                nearest_event_key=pd.array(others.key[nearest], "Int64"),
                distance_km=arc_km(compare(nodes, rows, others, nearest).chord_km),
            )
        )
    return stack(iter(parts))


class Search:
    """Goes through each node's counterparts from the nearest outward."""

    def __init__(self, rule: Rule, nodes: Nodes, others: Nodes) -> None:
        self.nodes, self.others = nodes, others
        self.days, self.uses_types = rule.days or 0, rule.uses_types
        self.near_km = float(chord_km(max(NEAR_KM, 2 * (rule.km or 0))))
        agreements = [
            tuple(field for bit, field in enumerate(FIELDS) if bits >> bit & 1)
            for bits in range(2 ** len(FIELDS))
        ]
        reaches = map(rule.reach_km, agreements)
        self.reach_km = np.array(
            [-1 if reach is None else straight_reach_km(reach) for reach in reaches]
        )
        spans = [
            (side.last_day - side.first_day).max(initial=0) for side in (nodes, others)
        ]
        near_days = self.days + NEAR_DAYS + max(spans) if rule.days is not None else 0
        # Under a long window days weigh less, so that a search stays near in space.
        self.km_per_day = min(KM_PER_DAY, NEAR_KM / max(near_days, 1))
        self.horizon_km = np.hypot(self.near_km, near_days * self.km_per_day) + 1
        points = self._points(others, np.arange(len(others)))
        self.tree = KDTree(points, balanced_tree=False)

    def _points(self, nodes: Nodes, rows: Integers) -> Floats:
        """Points between which straight distance weighs both place and date."""
        return np.c_[nodes.xyz[rows], nodes.first_day[rows] * self.km_per_day]

    def causes(self, apart: Comparison) -> Integers:
        """What alone keeps each pair from matching, as a position in CAUSES."""
        on_time = apart.day_gap <= self.days
        in_reach = apart.chord_km <= self.reach_km[apart.agreement]
        is_near = apart.chord_km <= self.near_km
        fits_type = (apart.agreement & 1 == 1) | (not self.uses_types)
        return np.select(
            [
                on_time & in_reach,
                is_near & in_reach & (apart.day_gap <= self.days + NEAR_DAYS),
                is_near
                & on_time
                & (apart.chord_km <= self.reach_km[apart.agreement | 1]),
                is_near & on_time & fits_type,
            ],
            range(NOTHING_NEAR),
            NOTHING_NEAR,
        )

    def explain(self, rows: Integers, has_partner: Flags) -> tuple[Integers, Integers]:
        """The nearest allowed partner, else the nearest near miss, else the nearest."""
        nearest, cause = np.zeros((2, len(rows)), np.int64)
        open_rows, width = np.arange(len(rows)), 3
        while len(open_rows):
            width = min(width, len(self.others))
            is_open = np.zeros(len(rows), bool)
            for part in np.array_split(
                open_rows, len(open_rows) * width // _PAIRS_AT_ONCE + 1
            ):
                nearest[part], cause[part], is_open[part] = self._look(
                    rows[part], has_partner[part], width
                )
            open_rows, width = np.flatnonzero(is_open), width * 4
        return nearest, cause

    def _look(
        self, rows: Integers, has_partner: Flags, width: int
    ) -> tuple[Integers, Integers, Flags]:
        """The best of `width` neighbours, and whether a farther look could differ."""
        shape = len(rows), width
        distance, other = (
            np.reshape(found, shape)
            for found in self.tree.query(
                self._points(self.nodes, rows), width, workers=thread_count()
            )
        )
        apart = compare(self.nodes, np.repeat(rows, width), self.others, other.ravel())
        causes = self.causes(apart).reshape(shape)
        fits = np.where(has_partner[:, None], causes == TAKEN, causes != NOTHING_NEAR)
        has_fit = fits.any(axis=1)
        # Equally near counterparts go by key, and need all of them in view.
        eligible = np.where(fits | ~has_fit[:, None], distance, np.inf)
        least = eligible.min(axis=1)
        best = np.where(eligible == least[:, None], other, len(self.others)).argmin(
            axis=1
        )
        farthest = distance[:, -1]
        may_find_more = ~has_fit & (has_partner | (farthest <= self.horizon_km))
        is_open = (may_find_more | (least == farthest)) & (width < len(self.others))
        line = np.arange(len(rows))
        return other[line, best], causes[line, best], is_open
