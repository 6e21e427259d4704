"""How often the 95% intervals hold the truth. Usage: python -m benchmarks.coverage.

The generated world has 60 towns, each in a cell of its own. Its level of protest drifts
from day to day and doubles at weekends. Two systems report events with a chance that
drifts too, some a day late, and add false ones. A score's true value is its value over
100,000 days. Matching without dates grows with the period, so its true value is its
mean over runs of the same length.
"""

import numpy as np
import pandas as pd
from scipy import signal

from cellday.common.geometry import Floats, Integers
from cellday.matching.flow import Graph, Pairs, Side, dispensable, maximum_matching
from cellday.measures.intervals import score_differences, score_intervals
from cellday.measures.resampling import Evidence

TOWNS = 60
CELLS = 200
RULES = ["dated", "undated"]
SYSTEMS = {"better": 0.6, "worse": 0.4}


def _world(
    random: np.random.Generator, days: int, memory: float
) -> tuple[Integers, dict[str, Integers]]:
    """Events by day and town. `memory` is the drift's correlation from day to day."""

    def drift(spread: float) -> Floats:
        noise = random.normal(0, spread * np.sqrt(1 - memory**2), days + 51)
        return np.exp(signal.lfilter([1], [1, -memory], noise)[50:, None])

    weekend = 1 + ((np.arange(days + 1) + random.integers(7)) % 7 >= 5)[:, None]
    size = 4 / np.arange(1, TOWNS + 1)
    gold = random.poisson(size * weekend * drift(0.4))
    systems = {}
    for name, chance in SYSTEMS.items():
        seen = random.binomial(gold, np.minimum(chance * drift(0.2), 1))
        late = random.binomial(seen, 0.2)
        false = random.poisson(0.3 * size * drift(0.3))
        systems[name] = (seen - late + false)[1:] + late[:-1]
    return gold[1:], systems


def _matches_by_day(gold: Integers, system: Integers, rule: str) -> Floats:
    """A maximum matching within towns by `counted_date`; if dated, a day either way."""
    nodes = np.flatnonzero(system)
    hubs = np.concatenate([nodes - TOWNS, nodes, nodes + TOWNS])
    is_inside = (hubs >= 0) & (hubs < gold.size)
    own = np.flatnonzero(gold)
    graph = Graph(
        Side(system.ravel(), np.tile(nodes, 3)[is_inside], hubs[is_inside]),
        Side(gold.ravel(), own, own),
        gold.size,
    )
    if rule == "undated":
        sides = (
            Side(side.ravel(), at, at % TOWNS)
            for side, at in ((system, nodes), (gold, own))
        )
        graph = Graph(next(sides), next(sides), TOWNS)
    pairs = maximum_matching(graph, Pairs.summed())
    is_system_scarce = dispensable(graph.swapped(), pairs.swapped())[pairs.gold]
    day = np.where(is_system_scarce, pairs.system, pairs.gold) // TOWNS
    return np.bincount(day, pairs.count, len(gold)).astype(float)


def simulate(random: np.random.Generator, days: int, memory: float) -> Evidence:
    gold, systems = _world(random, days, memory)
    steps = np.arange(days)
    daily = [
        pd.DataFrame(
            {
                "dataset": name,
                "event_date": steps,
                "active_cell_count": (counts > 0).sum(axis=1),
                "event_count": counts.sum(axis=1),
                "unplaced_count": 0,
            }
        )
        for name, counts in {"gold": gold, **systems}.items()
    ]
    pairs, matches = [], []
    for name, system in systems.items():
        active = np.nonzero(gold + system)
        counts = {"gold_count": gold[active], "system_count": system[active]}
        pairs.append(
            pd.DataFrame({"system": name, "step": active[0], "cell_count": 1} | counts)
        )
        for rule in RULES:
            matched = {
                "step": steps,
                "match_count": _matches_by_day(gold, system, rule),
            }
            matches.append(pd.DataFrame({"system": name, "rule": rule} | matched))
    return Evidence(
        CELLS, list(systems), RULES, *map(pd.concat, (daily, pairs, matches))
    )


def interval_rows(evidence: Evidence) -> pd.DataFrame:
    alone = score_intervals(evidence).assign(other_system=None)
    return pd.concat([alone, score_differences(evidence)])


def coverage(
    days: int, memory: float, runs: int, long_days: int = 100_000
) -> pd.Series:
    """For each score and each difference, the share of runs whose interval held it."""
    random = np.random.default_rng(days)
    long_run = simulate(random, long_days, memory).scores(np.ones((1, long_days)))
    rows = pd.concat(interval_rows(simulate(random, days, memory)) for _ in range(runs))
    truth = np.array(
        [
            long_run[row.system][row.metric, row.rule][0]
            - (
                long_run[row.other_system][row.metric, row.rule][0]
                if row.other_system
                else 0
            )
            for row in rows.itertuples()
        ]
    )
    mean = rows.groupby(["system", "other_system", "metric"], dropna=False)[
        "estimate"
    ].transform("mean")
    truth = np.where(rows["rule"] == "undated", mean, truth)
    rows["is_held"] = (rows["low"] <= truth) & (truth <= rows["high"])
    rows["kind"] = np.where(rows["other_system"].isna(), "score", "difference")
    return rows.groupby(["kind", "metric"])["is_held"].mean()


if __name__ == "__main__":
    print("| Days | Drift | Scores: mean (range) | Differences: mean (range) |")
    print("|--:|--:|--:|--:|")
    for day_count in (14, 37, 365):
        for drift in (0, 0.5, 0.8):
            held = coverage(day_count, drift, 200)
            shares = [
                f"{own.mean():.1%} ({own.min():.0%} to {own.max():.0%})"
                for own in (held["score"], held["difference"])
            ]
            print(f"| {day_count} | {drift} | {' | '.join(shares)} |", flush=True)
