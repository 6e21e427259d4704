"""Reports of one event in two lists: same place, and same date or a shared URL."""

import re

import numpy as np
import pandas as pd
import pyarrow as pa

from cellday import places
from cellday.common.geometry import Integers, to_xyz
from cellday.matching.flow import Graph, Pairs, Side, maximum_matching

NAMED_TOWN_KM = 25
UNNAMED_TOWN_KM = 5

EVIDENCE = (
    ("town", "day", "url"),
    ("point", "day", "type"),
    ("point", "day"),
    ("town", "day"),
    ("point", "url"),
    ("town", "url"),
)
"""What two events can share, from the surest sign of a repeat to the weakest."""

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
    if loose.empty:
        return events["town_id"].astype(float)
    # Each name is looked up once, however many events have it.
    names = loose[["city", "admin1", "country"]]
    number = names.groupby(list(names), sort=False, dropna=False).ngroup().to_numpy()
    distinct = names.iloc[np.unique(number, return_index=True)[1]]
    offline = places.PlaceOptions(gazetteer=options.gazetteer)
    towns = places.locate(pa.table(distinct), offline).take(number)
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


def clues(events: pd.DataFrame) -> pd.DataFrame:
    """One row for each event and each thing that it could share with another.

    Events come in the order of their content, so that row order settles no tie.
    """
    events = events.sort_values(
        ["day", "latitude", "longitude", "type", "url"], kind="stable"
    )
    north, east = (
        (events[axis] * 1e5).round().astype(np.int64)
        for axis in ("latitude", "longitude")
    )
    point = (north + 9_000_000) * 10**8 + east + 18_000_000
    urls = {cell: addresses(cell) for cell in events["url"].dropna().unique()}
    facts = pd.DataFrame(
        {
            "point": point,
            # A point outside any town is a place of its own.
            "town": events["town_id"]
            .astype("Int64")
            .fillna(-1 - point)
            .astype(np.int64),
            "day": events["day"],
            "type": events["type"],
            "url": events["url"].map(urls),
        }
    ).explode("url")
    parts = []
    for rank, (place, *rest) in enumerate(EVIDENCE):
        known = facts.dropna(subset=rest)
        words = known[rest[-1]] if rest[-1] != "day" else ""
        day = known["day"] if "day" in rest else 0
        parts.append(
            pd.DataFrame(
                {"place": known[place], "day": day, "words": words, "rank": rank}
            )
        )
    return pd.concat(parts).rename_axis("event_key").reset_index().drop_duplicates()


def _by_pole(clues: pd.DataFrame, poles: pd.Series, signs: list[int]) -> pd.DataFrame:
    """Each clue once for every sign that its event's pole does not oppose.

    Opposite poles then share no clue, while a pole of 0 shares with both.
    """
    pole = poles.loc[clues["event_key"]].to_numpy()
    return pd.concat(clues[pole * sign >= 0].assign(sign=sign) for sign in signs)


def pair_up(
    later: pd.DataFrame, earlier: pd.DataFrame, poles: pd.Series
) -> tuple[Integers, Integers]:
    """The keys of a largest one-to-one pairing of events that share a clue.

    `poles` has each event's `type_pole`. Opposite poles do not pair.
    """
    later_keys, earlier_keys = (
        pd.Index(side["event_key"].unique()) for side in (later, earlier)
    )
    signs = [1, -1] if poles.min() < 0 < poles.max() else [0]
    later, earlier = _by_pole(later, poles, signs), _by_pole(earlier, poles, signs)
    later_node = later_keys.get_indexer(later["event_key"])
    earlier_node = earlier_keys.get_indexer(earlier["event_key"])
    both = pd.concat([later, earlier])
    hub = both.groupby(["rank", "place", "day", "words", "sign"]).ngroup().to_numpy()
    count = len(later)
    # An event paired on surer evidence stays paired as weaker evidence is let in.
    pairs = Pairs.summed()
    for rank in range(len(EVIDENCE)):
        mine, theirs = np.split(both["rank"].to_numpy() <= rank, [count])
        graph = Graph(
            Side(np.ones_like(later_keys), later_node[mine], hub[:count][mine]),
            Side(np.ones_like(earlier_keys), earlier_node[theirs], hub[count:][theirs]),
            hub.max(initial=-1) + 1,
        )
        pairs = maximum_matching(graph, pairs)
    return later_keys.to_numpy()[pairs.system], earlier_keys.to_numpy()[pairs.gold]
