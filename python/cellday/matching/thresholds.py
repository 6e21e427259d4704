"""A system's scores when it keeps only the events that it is sure enough of."""

from collections.abc import Iterable, Iterator

import numpy as np
import pandas as pd

from cellday.common.arrays import totals
from cellday.common.geometry import Floats, Integers
from cellday.common.relations import stack
from cellday.errors import InputError
from cellday.matching.nodes import Nodes
from cellday.matching.problems import Problem, Tables, problems_in
from cellday.measures.agreement import precision_recall

MOST_THRESHOLDS = 20


def threshold_scores(tables: Tables, events: pd.DataFrame) -> pd.DataFrame:
    """From the rows of `int_threshold_events`."""
    if events.empty:
        if tables.study.tune_until:
            raise InputError(
                "`tune_until` tunes a threshold, but no scored event of a system has a "
                "confidence. Run without it to see why rows are not scored, or name "
                "the column, as `columns: {confidence: score}`."
            )
        return pd.DataFrame()
    lists = dict(iter(events.groupby("dataset_key")))
    gold = lists.pop(0)
    if tables.study.tune_until and gold["is_tuning"].nunique() < 2:
        raise InputError(
            f"`tune_until`: the gold list needs scored events both up to "
            f"{tables.study.tune_until} and after it. Choose a day inside the period."
        )
    whole = tables.whole(1)
    return stack(
        _of_system(problems_in(tables, 1, whole.of_lists([key])), own, gold)
        for key, own in lists.items()
    )


def _of_system(
    pieces: Iterable[Problem], own: pd.DataFrame, gold: pd.DataFrame
) -> pd.DataFrame:
    stretches = {"all": (own, gold)}
    if gold["is_tuning"].notna().any():
        for days, is_tuning in (("tuning", True), ("test", False)):
            stretches[days] = (
                own[own["is_tuning"] == is_tuning],
                gold[gold["is_tuning"] == is_tuning],
            )
    choosing = "tuning" if "tuning" in stretches else "all"
    # The later days have no say in the choice.
    rated = stretches[choosing][0].dropna(subset="confidence")
    thresholds = _thresholds(rated if len(rated) else own.dropna(subset="confidence"))
    # The lowest keeps every row of the days that choose, and must of the others too.
    thresholds = np.r_[own["confidence"].min(), thresholds[1:]]
    rows = stack(
        pd.DataFrame(_sizes(thresholds, *lists)).assign(days=days, match_count=0)
        for days, lists in stretches.items()
    )
    for problem in pieces:
        rows = rows.assign(**problem.names)
        rows["match_count"] += np.concatenate(
            [_match_counts(problem, thresholds, *lists) for lists in stretches.values()]
        )
    reported = rows["system_count"] + rows["unplaced_count"]
    rows = rows.assign(
        **precision_recall(rows["match_count"], reported, rows["gold_count"]),
    )
    best = rows["threshold"][rows["f1"][rows["days"] == choosing].idxmax()]
    return rows.assign(is_chosen=rows["threshold"] == best)


def _thresholds(rated: pd.DataFrame) -> Floats:
    """Every confidence if there are few; else steps of a twentieth of the rows."""
    counts = rated.groupby("confidence")["row_count"].sum()
    if len(counts) <= MOST_THRESHOLDS:
        return counts.index.to_numpy()
    dropped = np.arange(MOST_THRESHOLDS) * counts.sum() / MOST_THRESHOLDS
    return np.unique(counts.index[counts.cumsum().searchsorted(dropped, "right")])


def _passing(rows: pd.DataFrame, threshold: float) -> pd.DataFrame:
    """A row without a confidence passes every threshold."""
    return rows[~(rows["confidence"] < threshold)]


def _sizes(
    thresholds: Floats, own: pd.DataFrame, gold: pd.DataFrame
) -> Iterator[dict[str, float]]:
    for threshold in thresholds:
        kept = _passing(own, threshold)
        is_placed = kept["node_key"].notna()
        yield {
            "threshold": threshold,
            "system_count": kept["row_count"][is_placed].sum(),
            "unplaced_count": kept["row_count"][~is_placed].sum(),
            "gold_count": gold["row_count"].sum(),
        }


def _match_counts(
    problem: Problem, thresholds: Floats, own: pd.DataFrame, gold: pd.DataFrame
) -> list[int]:
    """Found from the highest threshold down: each matching starts from the last."""
    gold_count, pairs, counts = _by_node(problem.gold, gold), None, []
    own = own.dropna(subset="node_key")
    for threshold in thresholds[::-1]:
        system_count = _by_node(problem.system, _passing(own, threshold))
        pairs = problem.best(system_count, gold_count, pairs)
        counts.append(pairs.count.sum())
    return counts[::-1]


def _by_node(nodes: Nodes, rows: pd.DataFrame) -> Integers:
    position = nodes.positions(rows["node_key"].astype(np.int64))
    return totals(position[position >= 0], rows["row_count"][position >= 0], len(nodes))
