import geopandas
import pandas as pd
import pytest


def test_events_open_as_points(export, merged):
    for words in (["--format", "geoparquet", "--out", "."], ["--out", "a.geoparquet"]):
        export(merged, "events", "gold", "--all-rows", *words)
    rows = geopandas.read_parquet("gold.parquet")
    assert rows.equals(geopandas.read_parquet("a.geoparquet"))
    assert rows.crs.to_string() == "OGC:CRS84"
    assert (rows.geometry[1].x, rows.geometry[1].y) == (-87.63, 41.88)
    assert list(rows.geometry.isna()) == list(rows["latitude"].isna())
    export(merged, "events", "=none", "--out", "none.geoparquet")
    assert geopandas.read_parquet("none.geoparquet").empty
    export(merged, "events", "gold", "--out", "plain.parquet")
    assert "geometry" not in pd.read_parquet("plain.parquet")


def test_cell_scores_open_as_their_cells(export, demo):
    export(demo, "cell_scores", "--out", ".")
    rows = geopandas.read_parquet("cell_scores.parquet")
    totals = rows.groupby("system")[["tp", "fp", "fn"]].sum()
    assert totals.equals(
        demo.cell_day_scores.set_index("system").loc[totals.index, totals.columns]
    )
    bounds = rows.bounds
    assert list(bounds["minx"] + 0.25) == pytest.approx(list(rows["longitude"]))
    assert list(bounds["maxy"] - 0.25) == pytest.approx(list(rows["latitude"]))


def test_cell_scores_need_a_full_run(export, merged):
    assert "--scores-only" in export(merged, "cell_scores", status=2)
