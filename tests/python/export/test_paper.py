import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest

from cellday.commands.cli import main
from cellday.export import markup
from support import ROOT

NAME = "_a|b $\\x$ <i>"


def labels(path):
    return [text.text for text in ElementTree.parse(path).findall(".//{*}text")]


def test_csv_tables_keep_every_digit(export, demo):
    export(demo, "tables", "--format", "csv", "--out", ".")
    sources = [demo.daily_scores, demo.cell_day_scores, demo.cell_day_scores]
    for path, source in zip(sorted(Path().iterdir()), sources, strict=True):
        written = pd.read_csv(path, index_col="system", float_precision="round_trip")
        assert list(written.index) == ["careful", "big_cities", "late_and_noisy"]
        assert written.equals(
            source.set_index("system").loc[written.index, written.columns]
        )


def test_the_confusion_table_is_laid_out_as_in_the_paper(export, merged):
    export(merged, "tables", "--out", "new/folder")
    stem = "new/folder/table3_confusion"
    empty = merged.study["cell_count"][0] * 2 - 3
    text = Path(f"{stem}.tex").read_text("utf-8")
    assert "zone-weeks" in text
    name = r"\_a\textbar{}b \$\textbackslash{}x\$ \textless{}i\textgreater{}"
    assert [line.strip(" \\") for line in text.splitlines()[6:10]] == [
        r"=none & true & 0 & 0 & \textendash{} & 0.00 & 0.00",
        f"& false & 3 & {empty} &  &  &",
        f"{name[1:]} & true & 2 & 0 & 100.00 & 66.67 & 80.00",
        f"& false & 1 & {empty} &  &  &",
    ]
    assert r"| \_a\|b \$\\x\$ \<i\> | true" in Path(f"{stem}.md").read_text("utf-8")
    assert list(pd.read_csv(f"{stem}.csv")["system"]) == ["'=none", NAME]


@pytest.mark.parametrize(
    ("text", "latex", "markdown"),
    [
        ("50% & #1", r"50\% \& \#1", r"50% \& #1"),
        ("[a]\nb", "{[}a] b", r"\[a\] b"),
        ("*a--b~", r"{*}a-{}-b\textasciitilde{}", r"\*a--b\~"),
    ],
)
def test_escaping(text, latex, markdown):
    assert (markup.as_latex(text), markup.as_markdown(text)) == (latex, markdown)


def test_figures_show_names_as_typed(export, merged):
    export(merged, "figures", "--format", "svg", "--out", ".")
    assert {"gold", NAME} <= set(labels("figure1_map.svg"))
    assert "=none" not in labels("figure1_map.svg")
    wanted = {"gold", NAME, "=none", "0", "Active zones per week (log scale)"}
    assert wanted <= set(labels("figure2_daily.svg"))


def test_figures_of_chosen_systems(export, demo):
    export(demo, "figures", "--system", "big_cities", "--out", ".")
    for stem in ("figure1_map", "figure2_daily"):
        assert Path(f"{stem}.png").read_bytes().startswith(b"\x89PNG")
        assert "big_cities" in labels(f"{stem}.svg")
        assert "careful" not in labels(f"{stem}.svg")
    assert "beyond the map" in Path("figure1_map.svg").read_text("utf-8")
    export(demo, "figures", "--whole-area", "--format", "svg", "--out", ".")
    assert "beyond the map" not in Path("figure1_map.svg").read_text("utf-8")


def test_grid_lines_run_along_the_areas_cells():
    from cellday.export.figures import _edges

    assert _edges(np.array([[1, 1, 0], [0, 0, 1]], bool)).tolist() == [
        [[0, 0], [2, 0]],
        [[0, 1], [3, 1]],
        [[2, 2], [3, 2]],
    ]


def test_every_table_as_parquet(export, demo):
    export(demo, "parquet", "--out", "it's here")
    for name in demo.table_names:
        stored = demo.connection.table(name).to_arrow_table()
        assert pq.read_table(f"it's here/{name}.parquet").equals(stored)


def test_the_manuals_commands_run(demo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("results").mkdir()
    Path("results/cellday.duckdb").write_bytes(demo.database.read_bytes())
    manual = (ROOT / "docs" / "export.md").read_text("utf-8")
    commands = re.findall(r"^cellday (export .*)", manual, re.M)
    assert {main(shlex.split(line, comments=True)) for line in commands} == {0}
    assert Path("results/export/gold.csv").exists()
