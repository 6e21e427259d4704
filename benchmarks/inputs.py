"""Seeded, generated inputs. Usage: python -m benchmarks.inputs NAME FOLDER."""

import io
import sys
import zipfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import yaml
from pyarrow import csv

from cellday import places

TYPES = np.array(["protest", "riot", "battle"], object)
WORLD_YEAR = {
    "area": {"bbox": [-180, -60, 180, 75]},
    "period": {"start": "2023-01-01", "end": "2023-12-31"},
    "matching": {"dated": {"rule": "same_event"}},
}
random = np.random.default_rng(7)


@cache
def largest_towns() -> pd.DataFrame:
    """With admin names that are equal as text exactly where cellday has them agree."""
    towns = (
        places.towns()
        .to_pandas()
        .query("-59 < latitude < 74 and abs(longitude) < 179.5")
    )
    towns = towns.nlargest(100_000, "population").reset_index(drop=True)
    for field in ("admin1", "admin2"):
        towns[field] = towns[field].fillna(towns["name"])
    located = places.locate(pa.table(towns), places.PlaceOptions())
    for field in ("admin1", "admin2"):
        keys = located[f"named_{field}_code"].to_numpy()
        towns[field] = towns[field].groupby(keys, dropna=False).transform("first")
    return towns


def draw(count: int, towns: pd.DataFrame, day_count: int = 365) -> pd.DataFrame:
    """Events at towns with probability 1 / rank."""
    chance = 1 / np.arange(1, len(towns) + 1)
    events = towns.iloc[random.choice(len(towns), count, p=chance / chance.sum())]
    days = np.datetime64("2023-01-01") + np.arange(day_count)
    return events.assign(
        id=np.arange(count),
        date=days.astype(str).astype(object)[random.integers(day_count, size=count)],
        type=TYPES[random.integers(3, size=count)],
    )


def write_events(path: Path, count: int, jitter_degrees: float = 0) -> str:
    events = draw(count, largest_towns())
    if jitter_degrees:
        for axis in ("latitude", "longitude"):
            shift = random.uniform(-jitter_degrees, jitter_degrees, count)
            events[axis] = (events[axis] + shift).round(7)
    columns = ["id", "date", "latitude", "longitude", "type", "admin1", "admin2"]
    csv.write_csv(pa.Table.from_pandas(events[columns], preserve_index=False), path)
    return path.name


def write_study(path: Path, **keys: Any) -> None:
    path.write_text(yaml.safe_dump(keys), "utf-8")


def large(folder: Path, scale: int = 1, jitter_degrees: float = 0) -> None:
    gold = write_events(folder / "gold.csv", 200_000 * scale, jitter_degrees)
    system = write_events(folder / "system.csv", 2_000_000 * scale, jitter_degrees)
    added = write_events(folder / "added.csv", 200_000, jitter_degrees)
    write_study(folder / "study.yml", gold=gold, systems=[system], **WORLD_YEAR)
    variants: dict[str, dict[str, Any]] = {
        "fractional": {"matching": {"dated": {"rule": "fractional", "days": 1}}},
        "dedupe": {"systems": [{"path": system, "dedupe": {"km": 2}}]},
        "drop_repeats": {"gold": {"merge": [gold, added], "drop_repeats": True}},
        "fine_weeks": {"units": {"cell_degrees": 0.1, "time": "week"}},
        "admin1_zones": {"units": {"zones": "admin1"}},
    }
    for name, keys in variants.items():
        write_study(
            folder / f"{name}.yml",
            **{"gold": gold, "systems": [system]} | WORLD_YEAR | keys,
        )
    write_study(folder / "no_options.yml", gold=gold, systems=[system])


def paper(folder: Path) -> None:
    """8,000 gold events and 18 CASE submissions of 100 to 5,000, all given by name."""
    towns = largest_towns().query("country == 'US'")
    sizes = {"gold.csv": 8000} | {
        f"submission.team.nyt.{number}.csv": int(size)
        for number, size in enumerate(np.geomspace(100, 5000, 18))
    }
    for name, size in sizes.items():
        events = draw(size, towns, 37)[["id", "name", "admin1", "country", "date"]]
        events.to_csv(folder / name, header=False, index=False)
    write_study(folder / "study.yml", gold="gold.csv", systems=["submission.*.csv"])


def gdelt(folder: Path) -> None:
    """Ten million rows in GDELT 2.0's layout in 100 zips; 1% are protests."""
    size = 100_000
    words = np.array(
        [f"{word:x}-report" for word in random.integers(2**30, size=9999)], object
    )
    for number in range(100):
        events = draw(size, largest_towns()).reset_index(drop=True)
        day = events["date"].str.replace("-", "")
        root = np.where(random.random(size) < 0.01, "14", "04").astype(object)
        actor = ["GOV", events["name"].str.upper(), "", "", "", "", "", "GOV", "", ""]
        name = events["name"] + ", " + events["admin1"] + ", " + "Somewhere"
        place = [
            4,
            name,
            "",
            "",
            "",
            events["latitude"],
            events["longitude"],
            events["id"],
        ]
        story = words[random.integers(len(words), size=(3, size))].sum(axis=0)
        columns = [
            *(events["id"] + number * size, day, day.str[:6], 2023, 2023.5),
            *(*actor, *actor, 1, root + "1", root + "1", root, 1, 2.8, 4, 1, 4),
            *(random.normal(size=size), *place, *place, *place),
            *("20231231000000", "https://news.example/" + story),
        ]
        table = pd.DataFrame({str(at): column for at, column in enumerate(columns)})
        text = io.BytesIO()
        table = table[~name.str.contains('"')]
        options = csv.WriteOptions(
            include_header=False, delimiter="\t", quoting_style="none"
        )
        csv.write_csv(pa.Table.from_pandas(table, preserve_index=False), text, options)
        stem = f"2023{number:010}.export.CSV"
        with zipfile.ZipFile(
            folder / f"{stem}.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=3
        ) as file:
            file.writestr(stem, text.getvalue())
    system = {"name": "gdelt", "path": "*.zip", "where": "EventRootCode = '14'"}
    gold = write_events(folder / "gold.csv", 10_000)
    write_study(folder / "study.yml", gold=gold, systems=[system], **WORLD_YEAR)


def crowds(folder: Path) -> None:
    """The inputs that break naive matchers, and one event a side to compare with."""
    town = largest_towns().iloc[:1]
    cases = {
        "single": (1, 1, 0.0),
        "one_point": (5000, 1, 0.0),
        **{f"box_{count}": (count, 37, 0.2) for count in (5000, 50_000, 150_000)},
        "shuffled_year": (3650, 365, 0.0),
    }
    for name, (count, day_count, degrees) in cases.items():
        for side in ("gold", "system"):
            events = draw(count, town)
            events["date"] = (
                np.datetime64("2023-01-01") + random.permutation(count) % day_count
            )
            events[["latitude", "longitude"]] += random.uniform(
                -degrees, degrees, (count, 2)
            )
            events = events.assign(type="protest").rename(columns={"name": "city"})
            events.to_csv(folder / f"{name}_{side}.csv", index=False)
        lists = {"gold": f"{name}_gold.csv", "systems": [f"{name}_system.csv"]}
        write_study(folder / f"{name}.yml", **lists)


def wide(folder: Path) -> None:
    """100,000 distinct points a side, under a very wide rule and under `weighted`."""
    gold, system = (
        write_events(folder / f"{name}.csv", 100_000, 0.05) for name in "gs"
    )
    rules = {
        "wide": {"rule": "window", "km": 500, "days": 30},
        "weighted": {"rule": "weighted", "fields": ["type"]},
    }
    lists = {"gold": gold, "systems": [system]} | WORLD_YEAR
    write_study(folder / "study.yml", **lists)
    for name, rule in rules.items():
        write_study(folder / f"{name}.yml", **lists | {"matching": {name: rule}})


def sources(folder: Path) -> None:
    """Four lists of 250,000 to integrate."""
    for name in "abcd":
        write_events(folder / f"{name}.csv", 250_000)


def floor(folder: Path) -> None:
    """A dbt project of 25 trivial SQL models and 3 Python models."""
    models = folder / "models"
    models.mkdir()
    for number in range(25):
        source = f"from {{{{ ref('m{number - 1}') }}}}" if number else ""
        (models / f"m{number}.sql").write_text(f"select 1 as one {source}")
    for number in range(3):
        (models / f"p{number}.py").write_text(
            "def model(dbt, session):\n    return dbt.ref('m24').df()\n"
        )
    write_study(
        folder / "dbt_project.yml",
        name="floor",
        profile="floor",
        flags={"send_anonymous_usage_stats": False},
        models={"+materialized": "table"},
    )
    output = {"type": "duckdb", "path": "floor.duckdb", "threads": 2}
    write_study(
        folder / "profiles.yml", floor={"target": "a", "outputs": {"a": output}}
    )


INPUTS: dict[str, Callable[[Path], None]] = {
    "large": large,
    "tenfold": partial(large, scale=10),
    "jittered": partial(large, jitter_degrees=0.05),
    "paper": paper,
    "gdelt": gdelt,
    "crowds": crowds,
    "wide": wide,
    "sources": sources,
    "floor": floor,
}

if __name__ == "__main__":
    INPUTS[sys.argv[1]](Path(sys.argv[2]))
