"""Measure the place lookup: names against known points, and speed on generated names.

    python scripts/measure_places.py us_places.csv acled.zip gold.json --speed

Each file's distinct names are placed without its coordinates, then compared with them.
"""

import argparse
import random
import string
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from cellday import places
from cellday.common.geometry import arc_km, to_xyz
from cellday.reading import read_records

NAMES = ["city", "admin2", "admin1", "country", "place"]
FIELDS = {
    "location": "city",
    "state": "admin1",
    "reference_latitude": "latitude",
    "reference_longitude": "longitude",
}
NEAR_KM = 25


def as_locations(frame: pd.DataFrame) -> pa.Table:
    columns = [*NAMES, "latitude", "longitude", "precision"]
    return pa.table({name: frame.get(name, pa.nulls(len(frame))) for name in columns})


def locate(frame: pd.DataFrame, area: places.Area | None = None) -> pd.DataFrame:
    return places.locate(as_locations(frame), places.PlaceOptions(), area).to_pandas()


def default_area(found: pd.DataFrame) -> places.Area:
    """The area that a study would take from these rows as its gold list."""
    counts = found.country[~found.needs_area & found.method.notna()].value_counts()
    codes = counts.index[(counts >= 10) | (counts >= len(found) / 1000)]
    return places.Area(places.country_cells(list(codes)), frozenset(codes))


def compare(path: Path, has_area: bool = True) -> pd.DataFrame:
    """The file's distinct towns, each with `method`, `resolved_name` and `km` off."""
    frame = pd.concat(batch.to_pandas() for batch in read_records(path))
    frame = frame.rename(columns=str.lower).rename(columns=FIELDS).replace("NA", None)
    names = [name for name in NAMES if name in frame]
    frame = frame.dropna(subset=["city", "latitude", "longitude"])
    frame = frame.drop_duplicates(names).reset_index(drop=True)
    found = locate(
        frame[names], default_area(locate(frame[names])) if has_area else None
    )
    known, placed = (
        to_xyz(points.latitude.astype(float), points.longitude.astype(float))
        for points in (frame, found)
    )
    return frame[names].assign(
        method=found.method,
        resolved_name=found.resolved_name,
        km=arc_km(np.linalg.norm(known - placed, axis=1)),
    )


def summary(title: str, km: "pd.Series[float]") -> str:
    return (
        f"{title}: {len(km):,} names, "
        f"{(km <= NEAR_KM).mean():.2%} within {NEAR_KM} km, "
        f"{(km > NEAR_KM).mean():.2%} farther off, {km.isna().mean():.2%} not found"
    )


def misspell(name: str, chance: random.Random) -> str:
    at = chance.randrange(len(name))
    letter = chance.choice(string.ascii_lowercase)
    slips = [
        name[:at] + name[at + 1 :],
        name[:at] + letter + name[at:],
        name[:at] + letter + name[at + 1 :],
        name[:at] + name[at + 1 : at + 2] + name[at] + name[at + 2 :],
    ]
    return chance.choice(slips)


def time_generated() -> None:
    towns = places.towns().to_pandas().drop_duplicates("name")
    towns = towns.sample(100_000, random_state=0).reset_index(drop=True)
    chance = random.Random(0)
    towns["city"] = [
        name if number % 5 else misspell(name, chance)
        for number, name in enumerate(towns.name)
    ]
    points = towns.sample(2_000_000, replace=True, random_state=0)
    points["latitude"] += np.random.default_rng(0).normal(0, 0.05, len(points))
    with_points = ["latitude", "longitude", "admin2", "admin1", "country"]
    for title, frame in {
        "town, admin-1 and country": towns[["city", "admin1", "country"]],
        "town and country": towns[["city", "country"]],
        "town alone as free text": pd.DataFrame({"place": towns.city}),
        "points with admin names": towns[with_points],
        "scattered points with admin names": points[with_points],
    }.items():
        locations = as_locations(frame)
        wall, processor = time.perf_counter(), time.process_time()
        found = places.locate(locations, places.PlaceOptions(), None)
        print(
            f"{len(frame):,} rows, {title}: {time.perf_counter() - wall:.1f} s "
            f"({time.process_time() - processor:.1f} s of processor time), "
            f"{1 - found['method'].null_count / len(frame):.1%} placed"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("--speed", action="store_true")
    arguments = parser.parse_args()
    for path in arguments.files:
        km = compare(path).km
        print(summary(path.name, km))
        print(summary("  odd rows", km[::2]))
        print(summary("  even rows", km[1::2]))
        print(summary("  with no area", compare(path, has_area=False).km))
    if arguments.speed:
        time_generated()


if __name__ == "__main__":
    main()
