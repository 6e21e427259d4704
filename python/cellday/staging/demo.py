"""The demo study. Its events are generated: real towns, but nothing that happened."""

from pathlib import Path

import numpy as np
import pandas as pd
from filelock import FileLock

from cellday import places

STUDY = """\
title: Demo with generated events
gold: generated_gold.csv
systems:
  - {name: careful, path: generated_careful.csv}
  - {name: big_cities, path: generated_big_cities.csv}
  - {name: late_and_noisy, path: generated_late_and_noisy.csv}
area: {countries: [US]}
period: {start: 2020-05-25, end: 2020-06-30}
"""
GOLD_COUNT = 3000
DAY_COUNT = 37


def write_demo(folder: Path) -> Path:
    """Write the study and its four lists, unless they are there, and give its path."""
    folder.mkdir(parents=True, exist_ok=True)
    study = folder / "study.yml"
    with FileLock(folder / "lock"):
        if not study.exists() or study.read_text("utf-8") != STUDY:
            for name, events in _generate().items():
                events.to_csv(folder / f"generated_{name}.csv", index=False)
            study.write_text(STUDY, "utf-8")
    return study


def _generate() -> dict[str, pd.DataFrame]:
    random = np.random.default_rng(2020)
    towns = places.towns().to_pandas().query("country == 'US' and population > 5000")
    towns = towns.rename(columns={"name": "city", "admin1": "state"})
    # A wave that fades, with a rise at each weekend.
    days = np.arange(DAY_COUNT)
    wave = ((days + 1) * np.exp(-days / 6) + 0.2) * np.where(days % 7 >= 5, 2, 1)

    def draw(count: int) -> pd.DataFrame:
        weights = towns["population"] ** 0.9
        chosen = towns.sample(count, replace=True, weights=weights, random_state=random)
        day = random.choice(days, count, p=wave / wave.sum())
        return chosen.assign(
            date=np.datetime64("2020-05-25") + day,
            type=random.choice(["protest", "riot"], count, p=[0.85, 0.15]),
        )

    gold = draw(GOLD_COUNT).sort_values("date", kind="stable")

    def report(chance: float | pd.Series, false_count: int) -> pd.DataFrame:
        return pd.concat([gold[random.random(len(gold)) < chance], draw(false_count)])

    noisy = report(0.6, 1500)
    noisy["date"] += pd.to_timedelta(random.choice([0, 1, 2, 3], len(noisy)), "D")
    for axis in ("latitude", "longitude"):
        noisy[axis] = (noisy[axis] + random.normal(0, 0.12, len(noisy))).round(4)
    big_cities = report(np.minimum(gold["population"] / 400_000, 0.95), 80)
    big_cities["place"] = big_cities["city"] + ", " + big_cities["state"]
    named = ["date", "city", "state", "country", "type"]
    return {
        "gold": gold[named],
        "careful": report(0.7, 300)[named],
        "big_cities": big_cities[["date", "place", "type"]],
        "late_and_noisy": noisy[["date", "latitude", "longitude", "type"]],
    }
