"""The least that reading GDELT can cost: unzip each file and scan it with DuckDB.

Usage: unzip_and_scan.py FOLDER. It prints how many rows are protests.
"""

import sys
import tempfile
import zipfile
from pathlib import Path

import duckdb

with tempfile.TemporaryDirectory() as scratch:
    for path in Path(sys.argv[1]).glob("*.zip"):
        with zipfile.ZipFile(path) as archive:
            archive.extractall(scratch)
    rows = duckdb.read_csv(
        f"{scratch}/*",
        sep="\t",
        header=False,
        quotechar="",
        auto_detect=False,
        columns={f"c{number}": "varchar" for number in range(61)},
    )
    print(len(rows.filter("c28 = '14'").select("c0, c1, c56, c57").to_arrow_table()))
