"""Figures from the two papers, and from studies worked out on dense panels."""

import json

import numpy as np
import pandas as pd
import pytest

import cellday
from support import column, table

# Giorgi et al. (2021), Table 3: tp, fp, fn, tn, then precision, recall and F1 in per
# cent. It prints the first and third recalls as 3.87 and 5.08; its counts give these.
TABLE_3 = {
    "Baseline": (330, 341, 8163, 195790, 49.2, 3.89, 7.20),
    "NexusDdpl": (326, 353, 8167, 195778, 48.0, 3.84, 7.11),
    "DaDeFrNi": (431, 802, 8062, 195329, 35.0, 5.07, 8.86),
    "EventMiner": (94, 74, 8399, 196057, 56.0, 1.11, 2.17),
    "Handshakes": (328, 631, 8165, 195500, 34.2, 3.86, 6.94),
    "NoConflict": (81, 29, 8412, 196102, 73.6, 0.95, 1.88),
}


def test_table_3_from_events_generated_to_have_its_counts():
    # 36 days of 49 by 116 cells are the table's 204,624 cell-days.
    order = np.random.default_rng(0).permutation(36 * 49 * 116)

    def events(cell_days):
        day, row, east = np.unravel_index(cell_days, (36, 49, 116))
        return pd.DataFrame(
            {
                "date": np.datetime64("2020-05-25") + day,
                "latitude": 25.25 + row / 2,
                "longitude": -124.75 + east / 2,
            }
        )

    results = cellday.score(
        gold=events(order[:8493]),
        systems={
            name: events(order[8493 - tp : 8493 + fp])
            for name, (tp, fp, *_) in TABLE_3.items()
        },
        area={"bbox": [-125, 25, -67, 49.5]},
        scores_only=True,
    )
    assert {
        row.system: (
            *(row.tp, row.fp, row.fn, row.tn),
            *(round(100 * row.precision, 1), round(100 * row.recall, 2)),
            round(100 * row.f1, 2),
        )
        for row in results.cell_day_scores.itertuples()
    } == TABLE_3


@pytest.fixture(scope="module")
def worked():
    """Figure 1 of the matching paper, and single events at known distances from g4."""
    gold = table("""
        id | date       | latitude | longitude | type  | admin1 | admin2
        g1 | 2012-12-05 | 10.00    | 130       | flood | North  | Hill
        g2 | 2012-12-05 | 10.05    | 130       | flood | North  | Hill
        g3 | 2012-12-05 | 14.05    | 130       | wind  | South  | Shore
        g4 | 2012-12-05 | 14.00    | 130       | flood | South  | Bay
    """)
    figure = table("""
        date       | latitude | longitude | type  | admin1 | admin2
        2012-12-05 | 10.01    | 130       | flood | North  | Hill
        2012-12-05 | 10.02    | 130       | flood | North  | Hill
        2012-12-05 | 10.03    | 130       | flood | North  | Hill
        2012-12-05 | 14.02    | 130       | flood | South  | Shore
        2012-12-05 | 18.00    | 130       | flood | East   | Plain
    """)

    def south_of_g4(km, admin2):
        north = 14 - np.degrees(km / 6371.0088)
        return gold.iloc[[3]].assign(latitude=north, admin2=admin2)

    systems = {"figure": figure}
    systems |= {
        f"three {km}": south_of_g4(km, "Bay") for km in (0, 10, 31.62, 100, 500)
    }
    systems |= {f"two {km}": south_of_g4(km, "Cape") for km in (21, 21.54, 21.55, 22)}
    return cellday.score(
        gold=gold,
        systems=systems,
        area={"bbox": [129, 5, 132, 20]},
        matching={"published": {"rule": "fractional"}},
        scores_only=True,
    )


def test_figure_1_of_the_matching_paper(worked):
    scores = worked.match_scores.set_index("system").loc["figure"]
    assert (scores.precision, scores.recall) == (3 / 5, 3 / 4)


def test_fractional_scores_at_known_distances(worked):
    query = "select system, round(score, 4) from matches where system <> 'figure'"
    assert column(worked, query) == {
        "three 0": 1,
        "three 10": 1,
        "three 31.62": 0.875,
        "three 100": 0.75,
        "three 500": 0.75,
        "two 21": 0.6694,
        "two 21.54": 0.6667,
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["us2020_exact", "syria2018", "syria2018_mercury", "nigeria2016"]
)
def test_real_studies_give_their_expected_values(shared, name):
    text = (shared / "studies" / f"{name}.expected.json").read_text()
    study = shared / "studies" / f"{name}.yml"
    results = cellday.score(study)
    for system, tables in json.loads(text).items():
        for table_name in tables.keys() & {"match_scores", "chance_scores"}:
            rows = results.table(table_name).set_index(["system", "rule"])
            for rule, values in tables.pop(table_name).items():
                found = rows.loc[system, rule][list(values)].to_dict()
                assert found == pytest.approx(values, abs=1e-9, rel=0)
        for table_name, values in tables.items():
            row = results.table(table_name).set_index("system").loc[system]
            assert row[list(values)].to_dict() == pytest.approx(values, abs=1e-9, rel=0)


@pytest.mark.slow
def test_real_gold_list_is_placed_offline(shared):
    results = cellday.score(shared / "studies" / "blm2020.yml", scores_only=True)
    gold = column(
        results, "select status, row_count from row_counts where dataset = 'gold'"
    )
    assert (sum(gold.values()), gold["bad_date"]) == (5032, 107)
    assert gold["scored"] >= 0.95 * (5032 - 107)
    assert len(results.leaderboard) == 5
