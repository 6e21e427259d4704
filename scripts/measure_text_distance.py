"""Measure the cosine distances in docs/text-distance.md on pairs of real texts.

    python scripts/measure_text_distance.py --ged GED.csv --links LIST.csv... \
        --syria gold.json --nyt NYT.csv... [--model NAME]
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import numpy as np
import pandas as pd

from cellday.common.embedding import embed

PAIR_COUNT = 300
THRESHOLDS = (0.15, 0.2, 0.25, 0.3, 0.35, 0.5)

Pairs = list[tuple[str, str]]


class Event(NamedTuple):
    """An event with two sets of texts, from which a pair takes one each."""

    place: str
    day: int
    firsts: list[str]
    seconds: list[str]


def day_numbers(dates: "pd.Series[str]") -> list[int]:
    return [day.toordinal() for day in pd.to_datetime(dates.str[:10])]


def slugs(cell: str, letters: str) -> list[str]:
    """The headlines that links spell out, where they have five words or more."""
    found = re.findall(rf"(?<=/)(?:[{letters}0-9]+-){{4,}}[{letters}]+", unquote(cell))
    texts = {
        re.sub(r"(?:-?\b\w*\d\w{4,})+", "", slug).replace("-", " ") for slug in found
    }
    return sorted(text for text in texts if len(text.split()) >= 5)


def headline_events(path: Path) -> list[Event]:
    """UCDP's events, each with the headlines of the articles that its coders cite."""
    rows = pd.read_csv(path, dtype=str).dropna(subset=["source_article", "adm_1"])
    rows = rows[rows["date_start"].str.match(r"\d{4}")]
    events = []
    for row, day in zip(
        rows.itertuples(), day_numbers(rows["date_start"]), strict=True
    ):
        cited = re.findall(r',\d{4}-\d\d-\d\d,([^"\n]+)', str(row.source_article))
        texts = [text.strip() for text in cited if len(text.split()) >= 5]
        events.append(Event(str(row.adm_1), day, texts, texts))
    return events


def link_events(paths: list[Path]) -> list[Event]:
    """Protests of 2020, each with the words of its links."""
    rows = pd.concat(pd.read_csv(path, dtype=str) for path in paths)
    rows = rows[rows["date"].str.match(r"2020-", na=False)].dropna(subset="urls")
    rows = rows.groupby(["city_st", "date"], as_index=False)["urls"].sum()
    texts = [slugs(cell.lower(), "a-z") for cell in rows["urls"]]
    return list(map(Event, rows["city_st"], day_numbers(rows["date"]), texts, texts))


def bilingual_events(path: Path) -> list[Event]:
    """Events in Syria, each with the words of its English and its Arabic links."""
    rows = pd.read_json(path, dtype=str)
    links = rows["First_Reported_Link"] + ";" + rows["Other_Links"]
    english, arabic = ([slugs(cell, one) for cell in links] for one in ("a-z", "ء-ي"))
    return list(
        map(Event, rows["State"], day_numbers(rows["Event_Date"]), english, arabic)
    )


def story_events(paths: list[Path]) -> list[Event]:
    """Articles tagged as about protests, each with its headline and its summary."""
    rows = pd.concat(map(pd.read_csv, paths)).dropna(subset="snippet")
    rows = rows[rows["keywords"].str.contains("Demonstrations, Protests and Riots")]
    titles, summaries = (
        [[text] for text in rows[one]] for one in ("headline", "snippet")
    )
    days = day_numbers(rows["date"])
    return list(map(Event, rows["section_name"], days, titles, summaries))


def pairs(events: list[Event], is_near: Callable[[int], bool]) -> tuple[Pairs, Pairs]:
    """Pairs of texts on one event, and on two events of one place."""
    draw = random.Random(0)
    same, different = set(), set()
    places: dict[str, list[Event]] = {}
    # A text that is cited for several events is a round-up, and tells of none.
    uses = Counter(text for one in events for text in {*one.firsts, *one.seconds})
    for place, day, *texts in events:
        own = ([text for text in each if uses[text] == 1] for each in texts)
        places.setdefault(place, []).append(Event(place, day, *own))
    for group in places.values():
        for event in group:
            mine = [(one, two) for one in event.firsts for two in event.seconds]
            mine = [(one, two) for one, two in mine if one.lower() != two.lower()]
            others = [
                (one, two)
                for other in group
                if other is not event and is_near(abs(event.day - other.day))
                for one in event.firsts
                for two in other.seconds
            ]
            same.update(draw.sample(mine, min(len(mine), 1)))
            different.update(draw.sample(others, min(len(others), 1)))
    kinds = [sorted(same), sorted(different)]
    first, second = (draw.sample(kind, min(len(kind), PAIR_COUNT)) for kind in kinds)
    return first, second


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ged", type=Path, required=True)
    parser.add_argument("--links", type=Path, nargs="+", required=True)
    parser.add_argument("--syria", type=Path, required=True)
    parser.add_argument("--nyt", type=Path, nargs="+", required=True)
    parser.add_argument("--model")
    arguments = parser.parse_args()
    kinds = {
        "Headlines": pairs(headline_events(arguments.ged), lambda gap: gap <= 7),
        "Headline and summary": pairs(
            story_events(arguments.nyt), lambda gap: gap == 0
        ),
        "Short text": pairs(link_events(arguments.links), lambda gap: 3 <= gap <= 14),
        "English and Arabic": pairs(
            bilingual_events(arguments.syria), lambda gap: gap <= 7
        ),
    }
    print("| Texts | Pairs | Medians | AUC |", " | ".join(map(str, THRESHOLDS)), "|")
    for name, both in kinds.items():
        distances = []
        for kind in both:
            rows = embed([text for pair in kind for text in pair], arguments.model)
            distances.append(1 - (rows[0::2] * rows[1::2]).sum(axis=1))
        same, different = distances
        cells = [
            name,
            f"{len(same)} / {len(different)}",
            f"{np.median(same):.2f} / {np.median(different):.2f}",
            f"{(same[:, None] < different).mean():.2f}",
            *(
                " / ".join(f"{100 * (one < limit).mean():.0f}" for one in distances)
                for limit in THRESHOLDS
            ),
        ]
        print("|", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
