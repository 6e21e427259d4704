"""What `cellday integrate` prints: the rule, the overlaps and every row's fate."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from cellday.common.plurals import counted
from cellday.results.layout import text_table
from cellday.results.tables import ResultTables

MOST_COMBINATIONS = 15
_COUNTS = {
    "row_count": "rows",
    "filtered_count": "filtered",
    "duplicate_count": "duplicate",
    "record_count": "records",
    "uncompared_count": "not compared",
    "shared_count": "in another source",
}


def integration_parts(results: ResultTables) -> list[str]:
    """The paragraphs of an integration's summary."""
    return [
        _totals(results),
        _overlaps(results.source_overlaps),
        _sources(results.integration_sources),
        "\n".join(f"Note: {note}" for note in integration_notes(results)),
    ]


def _totals(results: ResultTables) -> str:
    row = results.integration.iloc[0]
    kinds = "no protest with a battle or an assault"
    if pd.notna(row.taxonomies):
        kinds = f"agreeing in {row.taxonomies}"
    lines = [
        row.title if pd.notna(row.title) else "",
        f"Rule:   within {row.km:g} km and {row.days} day{'s' * int(row.days != 1)}; "
        + kinds,
        f"Events: {row.event_count:,} from {row.record_count:,} records; "
        f"{row.record_count - row.event_count:,} repeated another source's",
    ]
    return "\n".join(filter(None, lines))


def _overlaps(overlaps: pd.DataFrame) -> str:
    totals = overlaps.groupby("source_count")["event_count"].sum()
    by_count = [
        [counted(count, "source"), f"{events:,}"] for count, events in totals.items()
    ]
    largest = overlaps.sort_values(["event_count", "sources"], ascending=[False, True])
    rows = [[row.sources, f"{row.event_count:,}"] for row in largest.itertuples()]
    if len(rows) > MOST_COMBINATIONS:
        rest = largest["event_count"].iloc[MOST_COMBINATIONS:].sum()
        rows[MOST_COMBINATIONS:] = [["(other combinations)", f"{rest:,}"]]
    tables = [["found in", "events"], *by_count], [["found in just", "events"], *rows]
    return "\n\n".join(map(text_table, tables))


def _sources(sources: pd.DataFrame) -> str:
    rows = [
        [row["source"], *(f"{row[count]:,}" for count in _COUNTS)]
        for row in sources.sort_values("position").to_dict("records")
    ]
    table = text_table([["source", *_COUNTS.values()], *rows])
    return f"What became of the input rows\n{table}"


def integration_notes(results: ResultTables) -> Iterator[str]:
    query = Path(__file__).with_name("sql") / "uncompared.sql"
    for row in results.sql(query.read_text("utf-8")).itertuples():
        example = f", {row.unlisted_value}" if pd.notna(row.unlisted_value) else ""
        yield (
            f"{row.source} has {row.record_count:,} with the status {row.status} "
            f"(first: row {row.source_row}{example}). Each is an event of its own."
        )
