"""The script that a good analyst would write for the large case, and nothing more.

Usage: baseline.py GOLD.csv SYSTEM.csv RULE, where RULE is same_event or fractional
with `days: 1`. It prints its scores as JSON.
"""

import json
import sys
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse, stats
from scipy.sparse.csgraph import maximum_flow
from scipy.spatial import KDTree

DAY_COUNT, ROWS, COLUMNS = 365, 270, 720
FIELDS = ["type", "admin1", "admin2"]
RADIUS_KM = 6371.0088
REACH_KM = {"same_event": 25, "fractional": 10 ** (4 / 3)}
POLES = {"protest": 1, "battle": -1, "assault": -1}


def read(path: str, fields: list[str]) -> pd.DataFrame:
    events = pd.read_csv(
        path,
        engine="pyarrow",
        usecols=["date", "latitude", "longitude", *fields],
        dtype_backend="pyarrow",
    )
    day = events["date"].astype("timestamp[s][pyarrow]").to_numpy("datetime64[D]")
    events["day"] = (day - np.datetime64("2023-01-01")).astype(np.int32)
    return events.sort_values("day", ignore_index=True)


def panel(events: pd.DataFrame) -> Any:
    row = np.floor((events["latitude"].to_numpy(float) + 60) * 2).astype(np.int64)
    column = np.floor((events["longitude"].to_numpy(float) + 180) * 2).astype(np.int64)
    index = (events["day"].to_numpy() * ROWS + row) * COLUMNS + column
    # Sixteen bits let numpy rank with its radix sort.
    return np.bincount(index, minlength=DAY_COUNT * ROWS * COLUMNS).astype(np.int16)


def compare(gold: Any, system: Any) -> dict[str, float]:
    difference = (gold - system).astype(float)
    return {
        "pearson": stats.pearsonr(gold.astype(float), system.astype(float)).statistic,
        "spearman": stats.spearmanr(gold, system).statistic,
        "rmse": np.sqrt(difference @ difference / len(gold)),
    }


def match_count(gold: pd.DataFrame, system: pd.DataFrame, rule: str) -> int:
    both = pd.concat([gold, system], ignore_index=True)
    reach = 2 * np.sin(REACH_KM[rule] / RADIUS_KM / 2)
    if rule == "same_event":
        kind, types = pd.factorize(both["type"])
        pole = np.array([POLES.get(name, 0) for name in types], np.int8)[kind]
    else:
        codes = [pd.factorize(both[field])[0].astype(np.int32) for field in FIELDS]
        block = (
            codes[0].astype(np.int64) << 42 | codes[1].astype(np.int64) << 21 | codes[2]
        )
    north, east = np.radians(both[["latitude", "longitude"]].to_numpy(float)).T
    xyz = np.c_[
        np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)
    ]
    days = np.arange(-1, DAY_COUNT + 2)
    gold_start = np.searchsorted(gold["day"], days)
    system_start = np.searchsorted(system["day"], days) + len(gold)

    tails, heads = [], []
    for day in range(1, DAY_COUNT + 1):
        golds = np.arange(gold_start[day - 1], gold_start[day + 2], dtype=np.int32)
        systems = np.arange(system_start[day], system_start[day + 1], dtype=np.int32)
        near = KDTree(xyz[golds]).sparse_distance_matrix(
            KDTree(xyz[systems]), reach, output_type="ndarray"
        )
        one, other = golds[near["i"]], systems[near["j"]]
        if rule == "same_event":
            is_allowed = pole[one] * pole[other] >= 0
            tails.append(one[is_allowed])
            heads.append(other[is_allowed])
            continue
        has_two = sum((code[one] == code[other]).view(np.int8) for code in codes) == 2
        all_three = pd.DataFrame({"block": block[golds], "one": golds}).merge(
            pd.DataFrame({"block": block[systems], "other": systems})
        )
        tails += [one[has_two], all_three["one"].to_numpy()]
        heads += [other[has_two], all_three["other"].to_numpy()]

    source, sink = len(both), len(both) + 1
    tails += [
        np.full(len(gold), source, np.int32),
        np.arange(len(gold), source, dtype=np.int32),
    ]
    heads += [
        np.arange(len(gold), dtype=np.int32),
        np.full(len(system), sink, np.int32),
    ]
    tail, head = np.concatenate(tails), np.concatenate(heads)
    graph = sparse.csr_array(
        (np.ones(len(tail), np.int32), (tail, head)), (sink + 1,) * 2
    )
    return int(maximum_flow(graph, source, sink, method="dinic").flow_value)


def main(gold_path: str, system_path: str, rule: str) -> None:
    fields = FIELDS if rule == "fractional" else ["type"]
    lists = read(gold_path, fields), read(system_path, fields)
    gold, system = map(panel, lists)
    in_gold, in_system = gold > 0, system > 0
    active = (
        flags.reshape(DAY_COUNT, -1).sum(axis=1) for flags in (in_gold, in_system)
    )
    tp = np.count_nonzero(in_gold & in_system)
    scores = {
        "daily_scores": compare(*active),
        "cell_day_scores": compare(gold, system)
        | {
            "tp": tp,
            "fp": np.count_nonzero(in_system) - tp,
            "fn": np.count_nonzero(in_gold) - tp,
        },
        "match_scores": {"match_count": match_count(*lists, rule)},
    }
    print(json.dumps(scores, default=float))


if __name__ == "__main__":
    main(*sys.argv[1:])
