"""Measure the figures in docs/coding.md.

python scripts/measure_recipes.py news --gold ccc.csv --out DIR nyt_2020_0*.csv
python scripts/measure_recipes.py headlines uk_headlines.csv more_headlines.csv
python scripts/measure_recipes.py articles NewsArticles.csv
python scripts/measure_recipes.py detection labelled_snippets.csv
python scripts/measure_recipes.py speed --tweets 1000000
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

import cellday
from cellday.coding import code, detect
from cellday.places import towns

Flags = NDArray[np.bool_]

NEWS_RECIPES = [
    *("nexus", "nexus-dedup", "dadefrni"),
    *("noconflict", "noconflict-2", "noconflict-3", "default"),
]
PERIOD = {"start": "2020-05-25", "end": "2020-06-30"}
PROTESTS = [
    "PEACE_PROTEST",
    "VIOL_DEMONSTR",
    "PROTEST_WITH_INTER",
    "FORCE_AGAINST_PROTEST",
]
# What a search for protests would collect.
SEARCH = (
    r"(?i)\b(?:protest(?!ant)|demonstrat(?:ion|or)|riot|rall(?:y|ie)|marche[ds]"
    r"|on strike)"
)
# Model-labelled: the ids of those articles that report a protest. See docs/coding.md.
REPORTING_ARTICLES = """
12 29 49 242 248 268 324 682 689 885 903 917 940 944 979 1009 1053 1058 1060 1117
1118 1162 1201 1312 1319 1320 1382 1386 1387 1404 1439 1555 1639 1670 1845 2033 2079
2081 2088 2105 2119 2152 2195 2223 2290 2295 2775 2902 2909 2919 2928 2985 3067 3126
3141 3154 3315 3364 3408 3460 3466 3473 3480 3483 3488 3498 3531 3578 3676 3680 3734
3772 3823
"""
REPORTS = [
    "Hundreds of protesters marched through downtown {town} today, chanting {word}",
    "Police fired tear gas at the crowd in {town} last night. Stay safe {word}",
    "Huge protest happening right now, so proud of my city {word}",
]
CHATTER = [
    "We have to do better for our children, and it starts with listening {word}",
    "Sign the petition and call your representatives in {town} today {word}",
    "Thinking about what these protests mean to my family {word}",
]


def measure_news(arguments: argparse.Namespace) -> None:
    """Code the articles by every recipe for news, and score them in one study."""
    files = {name: arguments.out / f"{name}.csv" for name in NEWS_RECIPES}
    for name, path in files.items():
        code(arguments.documents, name, path)
    results = cellday.score(
        gold={"path": arguments.gold, "columns": {"place": "city_st"}},
        systems=files,
        area={"countries": ["US"]},
        period=PERIOD,
    )
    found, chance = (
        scores.query("rule == 'dated'").set_index("system")
        for scores in (results.match_scores, results.chance_scores)
    )
    table = found[["gold_count", "system_count", "precision", "recall", "f1"]].join(
        chance[["precision", "f1"]].add_prefix("chance_")
    )
    print(table.loc[NEWS_RECIPES].round(4).to_string())


def is_in_second_half(title: str) -> bool:
    """By the title's checksum, so that its copies fall in the same half."""
    return zlib.crc32(title.encode()) % 2 == 1


def headline_events(path: Path) -> pd.DataFrame:
    """The events of a CSV file with `publish_date` and `title`, coded on its own."""
    headlines = pd.read_csv(path, usecols=["publish_date", "title"], dtype=str)
    with tempfile.TemporaryDirectory() as folder:
        numbered, out = Path(folder, "headlines.csv"), Path(folder, "events.csv")
        headlines.to_csv(numbered, index_label="id")
        code(numbered, out=out)
        events = pd.read_csv(out, keep_default_na=False)
    return events.join(headlines, on="document_id").assign(file=path.name)


def draw_headlines(arguments: argparse.Namespace) -> None:
    """Print 100 of the events of all the files, for someone to label."""
    # A file with no events has columns of no type, which pandas warns of.
    found = [one for one in map(headline_events, arguments.headlines) if len(one)]
    if not found:
        sys.exit("These headlines give no events.")
    events = pd.concat(found, ignore_index=True)
    events = events.drop_duplicates(["date", "city", "title"])
    print(f"{len(events)} distinct events", file=sys.stderr)
    shown = ["file", "publish_date", "date", "city", "admin1", "country", "title"]
    sample = events.sample(min(len(events), 100), random_state=1)
    sample.sort_index()[shown].to_csv(sys.stdout, index=False)


def measure_detection(arguments: argparse.Namespace) -> None:
    """Precision, recall and F1 on the odd rows (used for tuning) and the even ones."""
    rows = pd.read_csv(arguments.snippets)
    for recipe in arguments.recipes:
        is_found = detect(rows["EventSnippet"], recipe)
        is_true = rows["SubType"].isin(PROTESTS).to_numpy()
        is_even = np.arange(1, len(rows) + 1) % 2 == 0
        print_scores(
            recipe, is_found, is_true, {"tuning": ~is_even, "held out": is_even}
        )


def measure_articles(arguments: argparse.Namespace) -> None:
    """How well `default` tells the full articles that report a protest."""
    rows = pd.read_csv(arguments.articles).fillna("")
    texts = rows["title"] + "\n" + rows["subtitle"] + "\n" + rows["text"]
    rows = rows[texts.str.contains(SEARCH)].drop_duplicates("title")
    with tempfile.TemporaryDirectory() as folder:
        path, out = Path(folder, "articles.csv"), Path(folder, "events.csv")
        rows.to_csv(path, index=False)
        code(path, out=out, columns={"summary": "subtitle"})
        coded = pd.read_csv(out)["document_id"]
    ids = rows["article_id"]
    is_true = ids.isin(map(int, REPORTING_ARTICLES.split())).to_numpy()
    is_second = rows["title"].map(is_in_second_half).to_numpy()
    parts = {"first half": ~is_second, "second half": is_second}
    parts["all"] = np.ones(len(rows), bool)
    print_scores("detected", detect(texts[rows.index]), is_true, parts)
    print_scores("gave an event", ids.isin(coded).to_numpy(), is_true, parts)


def print_scores(
    name: str, is_found: Flags, is_true: Flags, parts: dict[str, Flags]
) -> None:
    for half, part in parts.items():
        found, true = is_found[part].sum(), is_true[part].sum()
        hits = (is_found & is_true)[part].sum()
        print(
            f"{name}, {half} ({true} of {part.sum()}): precision {hits / found:.3f}, "
            f"recall {hits / true:.3f}, F1 {2 * hits / (found + true):.3f}"
        )


def generated_tweets(count: int, extra_keys: int) -> Iterator[dict[str, Any]]:
    """Tweets in the shape of Twitter's API 1.1. No two have the same text.

    A third are protest reports, half are retweets, and one in twenty has a place.
    """
    draw = random.Random(0)
    listed = towns().to_pandas().query("country == 'US'").nlargest(3000, "population")
    places = list(zip(listed["name"], listed["admin1_id"].str[-2:], strict=True))
    start = datetime(2020, 5, 25)
    profile = {f"profile_{key}": "x" * 16 for key in range(extra_keys)}
    for number in range(count):
        town, state = draw.choice(places)
        template = draw.choice(REPORTS if draw.random() < 1 / 3 else CHATTER)
        words = template.format(town=town, word=f"#BlackLivesMatter {number}")
        moment = start + timedelta(days=37 * number / count)
        place = {"full_name": f"{town}, {state}", "country_code": "US"}
        tweet = {
            "created_at": f"{moment:%a %b %d %H:%M:%S} +0000 2020",
            "id_str": str(10**18 + number),
            "text": f"{words} https://example.org/{number:x}",
            "user": {"id": number, "screen_name": f"user{number}", "location": town}
            | profile,
            "coordinates": None,
            "place": place if draw.random() < 0.05 else None,
            "entities": {
                "hashtags": [{"text": "BlackLivesMatter", "indices": [0, 17]}]
            },
            "retweet_count": 0,
            "lang": "en",
        }
        retweet = {
            "text": f"RT @user: {words}",
            "place": None,
            "retweeted_status": tweet,
        }
        yield tweet | retweet if number % 2 else tweet


def measure_speed(arguments: argparse.Namespace) -> None:
    """The whole command on generated tweets, with its time and peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tweets.jsonl")
        for count in arguments.tweets:
            with path.open("w") as file:
                file.writelines(
                    json.dumps(one) + "\n"
                    for one in generated_tweets(count, arguments.extra_keys)
                )
            words = ["code", str(path), "--recipe=nexus", f"--out={folder}/events.csv"]
            start = time.perf_counter()
            process = subprocess.Popen([sys.executable, "-m", "cellday", *words])
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit("cellday code failed")
            seconds, busy = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
            print(
                f"{count:,} tweets, {path.stat().st_size / 1e6:.0f} MB: {seconds:.1f} s"
                f" ({count / seconds:,.0f} a second), {busy:.1f} s of CPU, "
                f"peak {usage.ru_maxrss / 1024:.0f} MB"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    news = commands.add_parser("news")
    news.add_argument("documents", type=Path, nargs="+")
    news.add_argument("--gold", type=Path, required=True)
    news.add_argument("--out", type=Path, required=True)
    news.set_defaults(run=measure_news)
    headlines = commands.add_parser("headlines")
    headlines.add_argument("headlines", type=Path, nargs="+")
    headlines.set_defaults(run=draw_headlines)
    articles = commands.add_parser("articles")
    articles.add_argument("articles", type=Path)
    articles.set_defaults(run=measure_articles)
    detection = commands.add_parser("detection")
    detection.add_argument("snippets", type=Path)
    detection.add_argument("--recipes", nargs="+", default=["default", "nexus"])
    detection.set_defaults(run=measure_detection)
    speed = commands.add_parser("speed")
    speed.add_argument("--tweets", type=int, nargs="+", default=[250_000, 1_000_000])
    speed.add_argument("--extra-keys", type=int, default=0, help="to enlarge each user")
    speed.set_defaults(run=measure_speed)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
