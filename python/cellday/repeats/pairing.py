"""Reports of one event in two lists: same place, and same date or a shared URL."""

import re

import numpy as np
import pandas as pd

from cellday import places
from cellday.frame.locations import locate_columns
from cellday.geometry import Integers, to_xyz
from cellday.matching.flow import Graph, Pairs, Side, maximum_matching

NAMED_TOWN_KM = 25
UNNAMED_TOWN_KM = 5

# A bare host such as facebook.com names no report; a bare number is a tweet's id.
_ADDRESS = re.compile(
    r"""[\w.-]+\.[a-z]{2,}(?::\d+)?[/?][^\s'"<>;|#]+|^\d{10,}$""", re.I
)
_TRACKING = re.compile(r"[?&](?:utm_\w+|fbclid|gclid)=[^&]*")


def addresses(cell: str) -> list[str]:
    """The URLs in a cell, however they are listed, spelled one way."""
    cell = re.sub(r"(?i),?https?://(?:www\.)?|\bwww\.", " ", cell).strip()
    found = (_TRACKING.sub("", url).rstrip("/.,])") for url in _ADDRESS.findall(cell))
    return [re.sub(r"^[^/]+", lambda host: host[0].lower(), url) for url in found]


def town_ids(events: pd.DataFrame, options: places.PlaceOptions) -> pd.Series:
    """Each event's town, also where its file gives coordinates.

    A point is in the town that its row names, or else in a town very close to it.
    """
    is_fine = events["precision"].isin(["coordinates", "city"])
    loose = events[events["town_id"].isna() & is_fine & events["city"].notna()]
    offline = places.PlaceOptions(gazetteer=options.gazetteer)
    towns = locate_columns(loose[["city", "admin1", "country"]], offline, None)
    offset = to_xyz(loose["latitude"], loose["longitude"]) - to_xyz(
        towns["latitude"].to_numpy(), towns["longitude"].to_numpy()
    )
    reach_km = np.where(loose["names_city"], NAMED_TOWN_KM, UNNAMED_TOWN_KM)
    found = pd.Series(towns["town_id"].to_numpy(), loose.index, float)
    return (
        events["town_id"]
        .astype(float)
        .fillna(found[np.linalg.norm(offset, axis=1) <= reach_km])
    )


def marks(events: pd.DataFrame) -> pd.DataFrame:
    """What events are paired by: their point or town, with their date or a URL."""
    point = (events[["latitude", "longitude"]] * 1e5).round().astype(np.int64)
    # Negative, so that no point has a town's id.
    spot = (
        -1 - (point["latitude"] + 9_000_000) * 10**8 - point["longitude"] - 18_000_000
    )
    town = events["town_id"].dropna().astype(np.int64)
    place = pd.DataFrame({"place": np.r_[spot, town]}, np.r_[spot.index, town.index])
    url = events["url"].dropna().map(addresses).explode().dropna().rename("url")
    dated = place.join(events["day"]).assign(url="")
    both = pd.concat([dated, place.join(url, how="inner").assign(day=0)])
    return both.rename_axis("event_key").reset_index().drop_duplicates()


def pair_up(later: pd.DataFrame, earlier: pd.DataFrame) -> tuple[Integers, Integers]:
    """The keys of a largest one-to-one pairing of events that share a mark."""
    later_node, later_keys = pd.factorize(later["event_key"], sort=True)
    earlier_node, earlier_keys = pd.factorize(earlier["event_key"], sort=True)
    both = pd.concat([later, earlier])
    hub = both.groupby(["place", "day", "url"]).ngroup().to_numpy()
    is_dated = (both["url"] == "").to_numpy()
    count = len(later)
    # A pair on one date is the likelier repeat, so those are made first.
    pairs = Pairs.summed()
    for uses in (is_dated, np.ones(len(both), bool)):
        mine, theirs = uses[:count], uses[count:]
        graph = Graph(
            Side(np.ones_like(later_keys), later_node[mine], hub[:count][mine]),
            Side(np.ones_like(earlier_keys), earlier_node[theirs], hub[count:][theirs]),
            hub.max(initial=-1) + 1,
        )
        pairs = maximum_matching(graph, pairs)
    return later_keys.to_numpy()[pairs.system], earlier_keys.to_numpy()[pairs.gold]
