"""The measures as their definitions read: dense, pair by pair, and slow."""

import warnings

import networkx as nx
import numpy as np
from scipy import stats

FIELDS = ("type", "admin1", "admin2")


def gid(events):
    row = np.minimum(np.floor((events.latitude + 90) * 2), 359)
    column = np.minimum(np.floor((events.longitude + 180) * 2), 719)
    return (row * 720 + column + 1).astype(int)


def panel(events, gids, days):
    counts = np.zeros((len(days), len(gids)))
    for cell, day in zip(gid(events), events.date, strict=True):
        counts[days.get_loc(day), gids.index(cell)] += 1
    return counts


def correlations(gold, system):
    gold, system = np.ravel(gold), np.ravel(system)
    if len(gold) < 2:
        return {"pearson": np.nan, "spearman": np.nan}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", stats.ConstantInputWarning)
        return {
            "pearson": stats.pearsonr(gold, system).statistic,
            "spearman": stats.spearmanr(gold, system).statistic,
            "rmse": np.sqrt(np.mean((gold - system) ** 2)),
        }


def haversine_km(one, other):
    north1, east1 = (np.radians(one[c].to_numpy(float))[:, None] for c in _AXES)
    north2, east2 = (np.radians(other[c].to_numpy(float))[None] for c in _AXES)
    half = (
        np.sin((north2 - north1) / 2) ** 2
        + np.cos(north1) * np.cos(north2) * np.sin((east2 - east1) / 2) ** 2
    )
    return 2 * 6371.0088 * np.arcsin(np.sqrt(np.minimum(half, 1)))


_AXES = ("latitude", "longitude")


def day_numbers(dates):
    return dates.to_numpy("datetime64[D]").astype(int)


def is_one_of(events, column, *values):
    return events[column].isin(values).to_numpy()


class PairGraph:
    """Every pair of a system event and a gold event under a rule.

    The events lie in no known admin unit.
    """

    def __init__(self, system, gold, rule):
        self.is_same_event = rule["rule"] == "same_event"
        self.rule = rule = {"km": 25, "days": 1} | rule if self.is_same_event else rule
        self.km = haversine_km(system, gold)
        end = "end_date" if rule.get("spans") else "date"
        first, last = day_numbers(gold.date), day_numbers(gold[end])
        self.limit_km = np.full(len(gold), rule.get("km", 0))
        self.barred = np.zeros(self.km.shape, bool)
        if self.is_same_event:
            slack = gold.date_slack_days.to_numpy()
            last = np.minimum(day_numbers(gold.end_date), first + 30) + slack
            first = first - slack
            self.limit_km[is_one_of(gold, "precision", "admin2")] *= 2
            self.limit_km[is_one_of(gold, "precision", "admin1", "country")] *= 6
            protest, violent = (
                [is_one_of(side, "type", *types) for side in (system, gold)]
                for types in (["protest"], ["battle", "assault"])
            )
            self.barred = np.outer(protest[0], violent[1]) | np.outer(
                violent[0], protest[1]
            )
        self.gold_span = (last - first).max()
        self.gold_first = first
        self.gap = np.maximum.reduce(
            [
                day_numbers(system.date)[:, None] - last[None],
                first[None] - day_numbers(system[end])[:, None],
                np.zeros(self.km.shape, int),
            ]
        )
        self.same = {}
        for field in FIELDS:
            is_named = np.outer(system[field].notna(), gold[field].notna())
            is_equal = system[field].to_numpy()[:, None] == gold[field].to_numpy()[None]
            is_close = (self.km <= 25) & (field != "type")
            self.same[field] = np.where(is_named, is_equal, is_close)
        self.on_time = self.gap <= rule.get("days", np.inf)
        self.allowed = self.on_time & self.in_reach(self.same["type"]) & ~self.barred

    def score(self, same_type):
        fields = same_type * 1 + self.same["admin1"] + self.same["admin2"]
        return (fields + 2 - np.log10(np.clip(self.km, 10, 100))) / 4

    def in_reach(self, same_type):
        if self.rule["rule"] == "fractional":
            reached = self.score(same_type) >= self.rule.get("threshold", 2 / 3)
        else:
            reached = self.km <= self.limit_km + 1e-9
        return reached & same_type if self.rule.get("same_type") else reached


def shifted(events, days, shift):
    """The events with their dates moved later, wrapping round the period."""
    moved = days[(days.get_indexer(events.date) + shift) % len(days)]
    span = events.end_date - events.date
    return events.assign(date=moved, end_date=moved + span.to_numpy())


def match_count(allowed):
    graph = nx.Graph()
    graph.add_nodes_from(range(len(allowed)))
    rows, columns = np.nonzero(allowed)
    graph.add_edges_from(zip(rows.tolist(), (-1 - columns).tolist(), strict=True))
    return len(nx.bipartite.hopcroft_karp_matching(graph, range(len(allowed)))) // 2
