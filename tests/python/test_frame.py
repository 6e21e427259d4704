"""Periods, areas and units."""

import datetime
import json

import numpy as np
import pandas as pd
import pytest
from cellday.frame.area import area_cells, default_countries
from cellday.frame.period import calendar, choose_period

import cellday
import generated
import oracle
from cellday import InputError
from cellday.common import database
from cellday.common.geometry import cell_id
from cellday.study.schema import AreaOptions, Period
from support import column, table


def dated(*runs):
    dates = np.concatenate([[np.datetime64(day)] * count for day, count in runs])
    rows = np.arange(len(dates))
    return pd.DataFrame(
        {
            "event_date": dates,
            "event_key": rows,
            "source_file": "g",
            "source_row": rows + 2,
        }
    )


def test_a_stray_year_stops_a_default_period_and_is_named():
    gold = dated(("2020-06-01", 300), ("2002-06-01", 1))
    with pytest.raises(InputError, match="row 302: 2002-06-01"):
        choose_period(Period(), gold)
    day = datetime.date(2020, 6, 1)
    assert choose_period(Period(start=day), gold) == (day, day)
    start, _ = choose_period(Period(), dated(("2020-06-01", 199), ("2002-06-01", 1)))
    assert start.year == 2002


def test_weeks_start_on_monday_and_months_on_the_first():
    period = datetime.date(2020, 5, 30), datetime.date(2020, 6, 8)
    assert list(calendar(*period, "week").step) == [0, 0, *[1] * 7, 2]
    assert str(calendar(*period, "month").step_date[0].date()) == "2020-05-01"


def test_default_countries_need_ten_events_or_a_thousandth():
    counts = {"US": 20_000, "CA": 10, "MX": 9, "FR": 50}
    gold = pd.DataFrame({"country": np.repeat(list(counts), list(counts.values()))})
    gold = gold.assign(latitude=1.0, needs_area=gold.country == "FR")
    assert default_countries(gold) == (["CA", "US"], ["MX"])
    assert default_countries(gold.iloc[19_500:]) == (["CA", "MX", "US"], [])


def polygons(path, **rings):
    features = [
        {
            "type": "Feature",
            "properties": {"code": "X", "name": name},
            "geometry": {"type": "Polygon", "coordinates": [[*ring, ring[0]]]},
        }
        for name, ring in rings.items()
    ]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


def box(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north]]


@pytest.mark.parametrize("degrees", [0.1, 0.5, 2])
@pytest.mark.parametrize("edges", [(10, 4, 12, 6), (-0.3, -1.26, 0.7, 0.01)])
def test_a_box_and_its_polygon_hold_the_cells_that_they_overlap(
    tmp_path, edges, degrees
):
    west, south, east, north = edges
    inside = np.meshgrid(
        np.linspace(south + 1e-6, north - 1e-6, 99),
        np.linspace(west + 1e-6, east - 1e-6, 99),
    )
    expected = list(np.unique(cell_id(*inside, degrees)))
    path = polygons(tmp_path / "area.geojson", only=box(*edges))
    assert list(area_cells(AreaOptions(bbox=edges), degrees)) == expected
    assert list(area_cells(AreaOptions(file=path), degrees)) == expected


def test_a_corner_that_only_touches_is_no_overlap(tmp_path):
    path = polygons(tmp_path / "area.geojson", only=[[0, 0], [1, 0], [0, 1]])
    assert list(area_cells(AreaOptions(file=path))) == list(
        cell_id([0, 0, 0.5], [0, 0.5, 0])
    )


@pytest.mark.parametrize(
    ("name", "driver"), [("a.gpkg", "GPKG"), ("a.shp", "ESRI Shapefile")]
)
def test_a_projected_file_is_brought_back_to_degrees(tmp_path, name, driver):
    connection = database.connect()
    database.load_spatial(connection)
    connection.execute(
        "copy (select st_transform(st_makeenvelope(30.1, 50.1, 30.9, 50.4), "
        f"'EPSG:4326', 'EPSG:3857', always_xy := true)) to '{tmp_path / name}' "
        f"(format gdal, driver '{driver}', srs 'EPSG:3857')"
    )
    assert list(area_cells(AreaOptions(file=tmp_path / name))) == list(
        cell_id(50, [30, 30.5])
    )


def test_a_file_without_polygons_and_too_many_cells_are_refused(tmp_path):
    (tmp_path / "a.geojson").write_text('{"type": "Point", "coordinates": [1, 2]}')
    with pytest.raises(InputError, match="no polygons"):
        area_cells(AreaOptions(file=tmp_path / "a.geojson"))
    (tmp_path / "b.gpkg").write_text("not a map")
    with pytest.raises(InputError, match="cannot be read as a map"):
        area_cells(AreaOptions(file=tmp_path / "b.gpkg"))
    with pytest.raises(InputError, match="over the limit"):
        area_cells(AreaOptions(bbox=(-180, -90, 180, 90)), 0.01)


def test_other_cells_and_weeks_equal_a_dense_panel():
    gold, systems = generated.lists(4)
    units = {"cell_degrees": 0.25, "time": "week"}
    results = cellday.score(
        gold=gold, systems=[systems["many"]], units=units, **generated.SETTINGS
    )

    def panel(events):
        counts = np.zeros((3, 720, 1440))
        row = np.minimum((events.latitude + 90) // 0.25, 719).astype(int)
        east = np.minimum((events.longitude + 180) // 0.25, 1439).astype(int)
        np.add.at(
            counts, (events.date.dt.isocalendar().week.astype(int) - 7, row, east), 1
        )
        return counts[:, :, np.r_[0:6, 1434:1440]]

    panels = panel(gold), panel(systems["many"])
    expected = oracle.correlations(*panels) | {"n": panels[0].size}
    assert results.cell_day_scores.iloc[0][list(expected)].to_dict() == pytest.approx(
        expected
    )
    assert results.daily_scores.n.item() == 3
    assert results.score_intervals.low.isna().all()


TOWNS = """
    date       | place
    2020-05-31 | Cleveland, OH
    2020-05-31 | Cincinnati, OH
    2020-06-01 | Denver, CO
"""
BY_ZONE = """
    select name, sum(event_count) from cell_days join grid_cells using (gid)
    where dataset = 'gold' group by name
"""


def test_counting_in_states_and_months_with_a_population_floor():
    units = {"zones": "admin1", "time": "month"}
    results = cellday.score(gold=table(TOWNS), systems=[table(TOWNS)[1:]], units=units)
    assert column(results, BY_ZONE) == {"Ohio": 2, "Colorado": 1}
    scores = results.cell_day_scores.iloc[0]
    assert (scores.n, scores.tp, scores.fn) == (51 * 2, 2, 0)

    towns = cellday.places.towns().to_pandas().query("country == 'US'")
    people = towns.groupby("admin1").population.sum()
    gold = np.array([(people.index == "Ohio") * 2, people.index == "Colorado"])
    guess = np.tile(people / people.sum() * 3 / 2, (2, 1))
    for name, value in oracle.correlations(gold, guess).items():
        assert results.reference_scores[f"cell_day_{name}"].item() == pytest.approx(
            value
        )
    assert list(results.leaderboard.system) == ["system"]


def test_counting_in_the_zones_of_a_file(tmp_path):
    path = polygons(
        tmp_path / "zones.geojson",
        lake=box(-90, 40, -80, 45),
        south=box(-90, 35, -80, 40),
    )
    results = cellday.score(
        gold=table(TOWNS), systems=[table(TOWNS)], units={"zones": str(path)}
    )
    assert column(results, BY_ZONE) == {"lake": 1, "south": 1}
    assert list(results.events.query("status == 'outside_area'").city) == ["Denver"] * 2
    assert set(results.tolerance_scores.radius_cells) == {0}
