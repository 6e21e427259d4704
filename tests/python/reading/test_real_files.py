"""Publishers' own files, read with no options."""

import pyarrow as pa
import pytest
import yaml

from cellday.checking.check import check_file
from cellday.common.geometry import cell_id
from cellday.reading import ReadOptions, read_events, read_records


@pytest.mark.parametrize(
    ("name", "format", "row_count", "blank_count", "bad_date_count"),
    [
        ("acled_2016.zip", "acled", 6831, 0, 0),
        ("acled_2023_layout.csv", "acled", 811, 0, 0),
        ("20190121220000.export.CSV.zip", "gdelt2", 1629, 0, 0),
        ("gdelt1_57_and_58_columns.tsv", "gdelt1", 100, 0, 0),
        ("icews.tab", "icews", 3705, 0, 0),
        ("ged191-csv.zip", "ged", 3194, 0, 0),
        ("ged_nigeria_hdx.csv", "ged", 4603, 0, 0),
        # Its lines end in CR CR LF, which a spreadsheet shows as a blank row each.
        ("scad.zip", "scad", 17644, 17644, 0),
        # Of its 1,004 rows, two are dividers.
        ("ccc_sheet.csv", "ccc_sheet", 1004, 0, 3),
        ("ccc_2025.csv", "ccc", 4492, 0, 0),
        ("gtd1993.xlsx", "gtd", 747, 0, 7),
        ("viina_2022.csv", "viina", 2060, 0, 0),
        ("mass_mobilization_brazil.csv", "mass_mobilization", 224, 0, 0),
        ("acled_uganda.dta", "dta", 5955, 0, 0),
        ("acled_shapefile.zip", "acled", 81, 0, 0),
        ("submission.myteam.nyt.3.csv", "case", 3, 0, 0),
    ],
)
def test_every_row_is_read(
    shared, name, format, row_count, blank_count, bad_date_count
):
    path = shared / "data/formats" / name
    file = read_events(path, ReadOptions())
    kept_count = sum(map(len, file.batches()))
    assert file.read_count == kept_count + file.filtered_count == row_count
    check = check_file(path, ReadOptions(), None)
    assert (check.format, check.row_count, check.blank_count) == (
        format,
        row_count,
        blank_count,
    )
    assert check.problem_counts["bad_date"] == bad_date_count
    assert check.problem_counts["bad_coordinates"] == 0


@pytest.mark.parametrize("name", ["acled", "ged", "gtd", "scad"])
def test_an_r_workspace_equals_its_csv_files(shared, read, name):
    folder = shared / "data/integration"
    fields = (
        "event_date",
        "latitude",
        "longitude",
        "precision",
        "source_type",
        "deaths",
    )
    from_r = read(folder / "libya2014.Rdata", *fields, sheet=name)
    # The CSV files leave out the rows that have no point.
    located = [row for row in from_r if row[1] is not None]
    assert located == read(folder / f"libya2014/{name}.csv", *fields)


@pytest.mark.parametrize("name", ["ged191-csv.zip", "ged_nigeria_hdx.csv"])
def test_cells_equal_those_that_ucdp_gives(shared, name):
    path = shared / "data/formats" / name
    events = pa.Table.from_batches(read_events(path, ReadOptions()).batches())
    given = pa.Table.from_batches(read_records(path))["priogrid_gid"].to_pylist()
    cells = cell_id(events["latitude"].to_numpy(), events["longitude"].to_numpy())
    assert cells.tolist() == [float(each) for each in given]


@pytest.mark.parametrize(
    ("study", "counts"),
    [
        ("blm2020", [5032, 15215, 38655, 4602, 2633, 988]),
        ("syria2018", [884, 1685]),
        ("us2020_exact", [15215, 38655]),
    ],
)
def test_studies_files(shared, study, counts):
    settings = yaml.safe_load((shared / f"studies/{study}.yml").read_text())
    for entry, count in zip(
        [settings["gold"], *settings["systems"]], counts, strict=True
    ):
        options = {"path": entry} if isinstance(entry, str) else entry
        path = shared / "studies" / options.pop("path")
        options.pop("name", None)
        file = read_events(path, ReadOptions(**options))
        kept = [row for batch in file.batches() for row in batch.to_pylist()]
        undated = sum(row["event_date"] is None for row in kept)
        assert file.read_count == count
        assert undated == (107 if path.name == "ccc.csv" else 0)
        assert all(row["place"] or row["latitude"] for row in kept)
