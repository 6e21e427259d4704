import html
import json
import re
import shutil

import duckdb
import pytest

import cellday
from cellday import Results
from cellday.report import write_report
from support import table

GOLD = """
date       | city  | latitude | longitude | type
2021-03-01 | =1+1  | -16.3    | 179.3     | <i>march
2021-03-02 | =1+1  | -16.3    | 179.3     | <i>march
2021-03-03 | =1+1  | -16.3    | 179.3     | riot
2021-03-01 | <b>x  | -17.2    | -178.8    | riot
2021-03-05 | =qzx  |          |           | riot
"""
SYSTEM = """
date       | city  | latitude | longitude | type
2021-03-01 | =1+1  | -16.3    | 179.3     | <i>march
2021-03-02 | =1+1  | -16.3    | 179.3     | <i>march
2021-03-05 | =1+1  | -16.3    | 179.3     | riot
"""


@pytest.fixture(scope="session")
def marked_up(tmp_path_factory):
    """Five days across longitude 180, with names that look like code."""
    system = table(SYSTEM)
    with cellday.score(
        gold=table(GOLD),
        systems={
            "empty": system[:0],
            "</script><!-- &amp; %{x} $a$": system[:1],
            "<script>": system,
        },
        title="{{ 1 + 1 }} <title>",
        area={"bbox": [178, -18, -178, -16]},
        period={"start": "2021-03-01", "end": "2021-03-05"},
        matching={"<u>near": {"rule": "window", "km": 10, "days": 0}},
        out=tmp_path_factory.mktemp("marked_up"),
    ) as results:
        yield results


class Page:
    """A report's text, without its scripts, and the data of its charts."""

    def __init__(self, path):
        self.source = path.read_text("utf-8")
        self.body = re.search("<main>.*</main>", self.source, re.S)[0]
        self.charts = json.loads(re.search('id="data">(.*?)</script>', self.source)[1])
        self.text = self._words(self.body)
        self.headline = self._words(re.search("<h1>.*</h1>", self.body, re.S)[0])

    @staticmethod
    def _words(markup):
        return " ".join(html.unescape(re.sub("<[^>]*>", "", markup)).split())


@pytest.fixture
def page_of(tmp_path):
    """The report of some results, after any statement that changes a copy of them."""

    def write(results, change=None):
        if change:
            copy = shutil.copy(results.database, tmp_path / "changed.duckdb")
            with duckdb.connect(copy) as connection:
                connection.execute(change)
            results = Results(copy)
        write_report(results, tmp_path / "report.html")
        return Page(tmp_path / "report.html")

    return write
