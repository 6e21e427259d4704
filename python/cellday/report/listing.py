"""The events behind the page's numbers, packed as columns."""

from bisect import bisect_right

import pyarrow as pa
import pyarrow.compute as pc

from cellday.display.queries import Record
from cellday.report.queries import REPORT_SQL
from cellday.results import Results

MOST_LINES = 200_000
"""A line is an event with what became of it under one system."""
MOST_EVENTS_OF_A_LIST = 15_000


def listed_events(
    results: Results, rows: list[Record], positions: pa.Table, hidden: list[str]
) -> Record:
    """For these rows of the standings. Lines point at events by their position."""
    outcomes = REPORT_SQL.table(
        results,
        "listed_outcomes",
        systems=[row["system"] for row in rows],
        rule=rows[0]["rule"],
        most=_most_of_a_list(rows),
    )
    events = REPORT_SQL.table(
        results, "listed_events", outcomes=outcomes, positions=positions
    )
    keys = events["event_key"].combine_chunks()
    lines = outcomes.drop_columns(["event_key", "other_key"])
    for name in ("event", "other"):
        lines = lines.append_column(name, pc.index_in(outcomes[f"{name}_key"], keys))
    groups = REPORT_SQL.table(results, "listed_groups", listed=events, hidden=hidden)
    return {
        "events": packed(events.drop_columns("event_key")),
        # Each has a value for every gold event, in the order of `events`.
        "groups": {
            name: _packed(groups.filter(pc.field("dimension") == name)["group_name"])
            for name in groups["dimension"].unique().to_pylist()
        },
        "lines": [
            packed(lines.filter(pc.field("list") == number).drop_columns("list"))
            for number in range(len(rows))
        ],
        "totals": [row["gold_count"] + row["scored_count"] for row in rows],
    }


def _most_of_a_list(rows: list[Record]) -> int:
    """As many events of each list as fit, so that short lists stay whole."""
    sizes = [row[side] for row in rows for side in ("gold_count", "scored_count")]

    def line_count(most: int) -> int:
        return sum(min(size, most) for size in sizes)

    limits = range(1, MOST_EVENTS_OF_A_LIST + 1)
    return max(1, bisect_right(limits, MOST_LINES, key=line_count))


def packed(table: pa.Table) -> Record:
    """Columns as lists, with each distinct text once; the page has `unpacked`."""
    return {name: _packed(table[name]) for name in table.column_names}


def _packed(column: pa.ChunkedArray) -> Record | list[float | None]:
    if column.type != pa.string():
        return column.to_pylist() if column.null_count else column.to_numpy().tolist()
    coded = column.combine_chunks().dictionary_encode(null_encoding="encode")
    return {
        "texts": coded.dictionary.to_pylist(),
        "codes": coded.indices.to_numpy().tolist(),
    }
