"""Helpers that several test files share."""

import subprocess
import sys
from pathlib import Path

import pandas as pd

ROOT = Path(__file__).resolve().parents[2]
CELLDAY = [sys.executable, "-m", "cellday"]


def cellday_command(*words, **options):
    return subprocess.run(
        [*CELLDAY, *map(str, words)], capture_output=True, text=True, **options
    )


def table(text):
    """A DataFrame of text cells from lines of cells between bars."""
    header, *rows = (
        [cell.strip() or None for cell in line.split("|")]
        for line in text.strip().splitlines()
    )
    return pd.DataFrame(rows, columns=header)


def column(results, query):
    """A query's second column by its first, with None for NULL."""
    return dict(results.connection.execute(query).fetchall())


def assert_same_tables(one, other, tolerance=0):
    """Every result table has the same rows, in any order."""
    names = [set(results.table_names) - {"parquet_tables"} for results in (one, other)]
    assert names[0] == names[1]
    for name in names[0]:
        mine, theirs = (
            results.sql(f"from {name} order by all") for results in (one, other)
        )
        pd.testing.assert_frame_equal(
            mine, theirs, obj=name, rtol=0, atol=tolerance, check_exact=not tolerance
        )
