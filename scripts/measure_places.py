"""Measure the place lookup: names against known points, and speed on generated names.

    python scripts/measure_places.py ../shared/data --speed --large

The folder holds the third parties' files that `NAME_LISTS` names. Each file's distinct
names are placed as one list without its coordinates, and then compared with them.
"""

import argparse
import random
import resource
import string
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from cellday import places
from cellday.common import database
from cellday.common.geometry import arc_km, to_xyz
from cellday.places.gazetteer.building import build
from cellday.reading import read_records


class NameList(NamedTuple):
    path: str
    columns: dict[str, str]
    exact_rows: str = "latitude == latitude"
    gazetteer: tuple[str, ...] = ()

    def options(self, folder: Path) -> places.PlaceOptions:
        files = tuple(folder / one for one in self.gazetteer)
        return places.PlaceOptions(gazetteer=files)


_AXES = ["latitude", "longitude"]
_ACLED = {"location": "city"}, "geo_precision == '1'"
_GED = (
    {"where_coordinates": "city", "adm_1": "admin1", "adm_2": "admin2"},
    "where_prec in ('1', '1.0')",
)
NAME_LISTS = {
    "UCDP GED, Nigeria": NameList("formats/ged_nigeria_hdx.csv", *_GED),
    "UCDP GED, Myanmar and Bangladesh": NameList("formats/ged191-csv.zip", *_GED),
    "ACLED, Benin": NameList("formats/acled_2023_layout.csv", *_ACLED),
    "ACLED, Africa 2016": NameList("formats/acled_2016.zip", *_ACLED),
    "Mercury, Syria 2018": NameList(
        "syria2018/gold.json",
        {"state": "admin1"},
        gazetteer=("places/syria_known_to_2017.csv",),
    ),
    "VIINA, Ukraine": NameList(
        "formats/viina_2022.csv",
        {"asciiname": "city", "adm1_name": "admin1", "adm2_name": "admin2"},
        gazetteer=("places/UA.zip",),
    ),
    "Crowd Counting Consortium, US": NameList(
        "places/us_places.csv",
        {"state": "admin1"}
        | {f"reference_{axis}": axis for axis in ("latitude", "longitude")},
    ),
}


def compare(folder: Path, names: NameList) -> pd.DataFrame:
    """The list's distinct names, each with its `method`, `precision` and `km` off."""
    rows = pd.concat(batch.to_pandas() for batch in read_records(folder / names.path))
    rows = rows.rename(columns=str.lower).rename(columns=names.columns)
    rows = rows.replace("NA", None).query(names.exact_rows)
    fields = [one for one in ("city", "admin2", "admin1", "country") if one in rows]
    rows = rows.dropna(subset=["city", "latitude", "longitude"])
    rows = rows.drop_duplicates(fields).reset_index(drop=True)
    options = names.options(folder)
    found = places.locate(pa.table(rows[fields]), options, as_one_list=True).to_pandas()
    known, placed = (
        to_xyz(points.latitude.astype(float), points.longitude.astype(float))
        for points in (rows, found)
    )
    return rows[fields].assign(
        **rows[_AXES].astype(float),
        **found[["method", "precision", "resolved_name"]],
        km=arc_km(np.linalg.norm(known - placed, axis=1)),
    )


def shares(names: pd.DataFrame) -> dict[str, float]:
    """Percentages of all names."""
    km, is_town = names.km, names.precision == "city"
    kinds = {
        "<=25": km <= 25,
        "<=50": km <= 50,
        ">25": km > 25,
        ">50": km > 50,
        "town<=25": is_town & (km <= 25),
        "town>25": is_town & (km > 25),
        "unit<=50": ~is_town & (km <= 50),
        "unit>50": ~is_town & (km > 50),
        "none": km.isna(),
    }
    return {"names": len(km)} | {key: 100 * one.mean() for key, one in kinds.items()}


def unknown_share(folder: Path, names: NameList, found: pd.DataFrame) -> float:
    """The percentage that were missed, and name nothing that the gazetteer has."""
    missed = found[~(found.km <= 50)].reset_index(names="number")
    missed = missed.reindex(columns=["number", "city", "admin2", *_AXES])
    query = Path(__file__).with_name("places_within_reach.sql").read_text("utf-8")
    with database.connect() as connection:
        places.attach_gazetteer(connection, names.options(folder))
        connection.register("missed", missed.astype({"admin2": "string"}))
        [(known,)] = connection.execute(query).fetchall()
    return 100 * (len(missed) - int(known)) / len(found)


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


@contextmanager
def timed(title: str) -> Iterator[None]:
    clock, processor = time.perf_counter(), time.process_time()
    yield
    print(
        f"{title}: {time.perf_counter() - clock:.1f} s, and "
        f"{time.process_time() - processor:.1f} s of processor time"
    )


def time_one(title: str, rows: pd.DataFrame, options: places.PlaceOptions) -> None:
    locations = pa.table(rows.reset_index(drop=True))
    with timed(f"{len(rows):,} rows, {title}"):
        found = places.locate(locations, options)
    print(f"    {1 - found['latitude'].null_count / len(rows):.1%} placed", flush=True)


def time_first_build() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "built.duckdb"
        with timed("The first run's build"):
            build(path, [])
        print(f"    {path.stat().st_size / 1e6:.0f} MB")


def time_generated() -> None:
    towns = places.towns().to_pandas().drop_duplicates("name")
    towns = towns.sample(100_000, random_state=0).reset_index(drop=True)
    chance = random.Random(0)
    towns["city"] = [
        name if number % 5 else misspell(name, chance)
        for number, name in enumerate(towns.name)
    ]
    points = towns.sample(2_200_000, replace=True, random_state=0)
    points["latitude"] += np.random.default_rng(0).normal(0, 0.05, len(points))
    for title, rows in {
        "a small batch": towns[["city", "admin1", "country"]].head(100),
        "town, admin-1 and country": towns[["city", "admin1", "country"]],
        "town alone as free text": pd.DataFrame({"place": towns.city}),
        "points": points[["latitude", "longitude", "admin2", "admin1", "country"]],
    }.items():
        time_one(title, rows, places.PlaceOptions())


def time_large_gazetteer(count: int = 5_000_000) -> None:
    """Builds and uses a dump of generated villages. Run it alone, for its memory."""
    with tempfile.TemporaryDirectory() as folder, database.connect() as connection:
        dump = Path(folder) / "generated.txt"
        places.attach_gazetteer(connection, places.PlaceOptions())
        query = Path(__file__).with_name("generated_dump.sql").read_text("utf-8")
        connection.execute(query, {"count": count, "path": str(dump)})
        connection.close()
        options = places.PlaceOptions(gazetteer=(dump,))
        with timed(f"A gazetteer of {count:,} places"):
            places.gazetteer_path(options)
        rows = pd.read_csv(
            dump, sep="\t", header=None, usecols=[1, 4, 5, 8], nrows=10**4
        )
        rows.columns = ["city", "latitude", "longitude", "country"]
        time_one("names", rows[["city", "country"]], options)
        time_one("points", rows[["latitude", "longitude"]], options)
    print(f"Peak: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--speed", action="store_true")
    parser.add_argument("--large", action="store_true")
    arguments = parser.parse_args()
    if arguments.large:
        time_large_gazetteer()
    for title, names in NAME_LISTS.items() if arguments.folder else ():
        found = compare(arguments.folder, names)
        is_held_out = np.array([zlib.crc32(one.encode()) % 2 > 0 for one in found.city])
        halves = {
            "all": found,
            "tuned on": found[~is_held_out],
            "held out": found[is_held_out],
        }
        table = pd.DataFrame({key: shares(half) for key, half in halves.items()}).T
        print(title, table.round(1).to_string(), sep="\n", flush=True)
        unknown = unknown_share(arguments.folder, names, found)
        print(f"{unknown:.1f}% name nothing that the gazetteer has")
    if arguments.speed:
        time_first_build()
        time_generated()


if __name__ == "__main__":
    main()
