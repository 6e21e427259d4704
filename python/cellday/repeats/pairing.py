"""Reports of one event in two lists: same place, and same date or a shared URL."""

import re

import numpy as np
import pandas as pd

from cellday.geometry import Integers
from cellday.matching.flow import Graph, Pairs, Side, maximum_matching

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


def marks(events: pd.DataFrame) -> pd.DataFrame:
    """What events are paired by: one row for each event's date and each of its URLs."""
    point = (events[["latitude", "longitude"]] * 1e5).round().astype(np.int64)
    # Negative, so that no point has a town's id.
    spot = (
        -1 - (point["latitude"] + 9_000_000) * 10**8 - point["longitude"] - 18_000_000
    )
    place = events["town_id"].astype("Int64").fillna(spot).astype(np.int64)
    url = events["url"].dropna().map(addresses).explode().dropna()
    dated = pd.DataFrame({"place": place, "day": events["day"], "url": ""})
    cited = pd.DataFrame({"place": place.loc[url.index], "day": 0, "url": url})
    both = pd.concat([dated, cited]) if len(cited) else dated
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
