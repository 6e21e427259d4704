"""Map layers, databases, the files of Stata and R, and tables in memory."""

import gzip
import http.server
import lzma
import sqlite3
import threading
import zipfile
from contextlib import closing
from pathlib import Path

import duckdb
import geopandas
import pandas as pd
import polars
import pyarrow as pa
import pytest

from cellday.errors import InputError
from cellday.running.saved_tables import as_written

FIELDS = ("source_row", "event_date", "latitude", "longitude", "city")
EVENTS = [(1, "2020-06-01", 45.5, 10, "Lonato"), (2, "2020-06-02", 46, 11.5, "Pieve à")]
COLUMNS = dict(
    zip(
        ("date", "lat", "lon", "city"), list(zip(*EVENTS, strict=True))[1:], strict=True
    )
)


def layer(system=32632, **columns):
    points = geopandas.points_from_xy(COLUMNS["lon"], COLUMNS["lat"], crs=4326)
    given = {"date": COLUMNS["date"], "city": COLUMNS["city"]} | columns
    return geopandas.GeoDataFrame(given, geometry=points).to_crs(system)


@pytest.mark.parametrize("system", [4326, 32632])
@pytest.mark.parametrize(
    "suffix", ["gpkg", "shp", "shp.zip", "geojson", "parquet", "feather"]
)
def test_layers_in_any_coordinate_system(read, tmp_path, suffix, system):
    path = tmp_path / f"a[1].{suffix}"
    getattr(layer(system), f"to_{suffix}", layer(system).to_file)(path)
    before = set(tmp_path.iterdir())
    assert read(path, *FIELDS) == EVENTS
    assert set(tmp_path.iterdir()) == before


def test_a_geopackage_keeps_its_dates_as_written(read, tmp_path):
    late = pd.to_datetime([f"{day}T23:00-05:00" for day in COLUMNS["date"]])
    layer(date=late).to_file(tmp_path / "a.gpkg", layer="June")
    assert read(tmp_path / "a.gpkg", *FIELDS) == EVENTS
    layer().to_file(tmp_path / "a.gpkg", layer="July")
    with pytest.raises(InputError, match=r"`sheet` to one of: Ju.., Ju.."):
        read(tmp_path / "a.gpkg")


def test_areas_give_way_to_columns_of_degrees(read, tmp_path):
    areas = layer(lat=COLUMNS["lat"], lon=COLUMNS["lon"])
    areas.set_geometry(areas.buffer(500)).to_parquet(tmp_path / "a.parquet")
    assert read(tmp_path / "a.parquet", *FIELDS) == EVENTS


def test_a_shapefiles_encoding(read, tmp_path):
    path = tmp_path / "a.shp"
    layer(city=["Тверь", "Орёл"]).to_file(path, encoding="cp1251")
    path.with_suffix(".cpg").write_text("1251")
    assert read(path, "city") == ["Тверь", "Орёл"]
    path.with_suffix(".cpg").unlink()
    with pytest.raises(InputError, match="`encoding`"):
        read(path)
    assert read(path, "city", encoding="cp1251") == ["Тверь", "Орёл"]


KML = """<?xml version="1.0" encoding="UTF-8"?>
<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{}
<Folder><Placemark><TimeStamp><when>2020-06-01T23:00:00-05:00</when></TimeStamp>
  <ExtendedData><Data name="city"><value>Lonato</value></Data></ExtendedData>
  <Point><coordinates> 10,45.5,0 </coordinates></Point></Placemark></Folder>
<Folder><Placemark><TimeSpan><begin>2020-06-02</begin><end>2020-06-04</end></TimeSpan>
  <ExtendedData><SchemaData><SimpleData name="city">Pieve à</SimpleData></SchemaData>
  </ExtendedData><Point><coordinates>11.5,46</coordinates></Point></Placemark></Folder>
</Document></kml>"""


def test_kml_and_kmz(read, tmp_path):
    assert read(KML.format(""), *FIELDS) == EVENTS
    with zipfile.ZipFile(tmp_path / "a.kmz", "w") as archive:
        archive.writestr("doc.kml", KML.format(""))
        archive.writestr("images/pin.png", "x")
    assert read(tmp_path / "a.kmz", "end_date") == [None, "2020-06-04"]


@pytest.fixture
def server():
    """The address of a server of our own, and the paths that it was asked for."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

        do_HEAD = do_GET

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{running.server_port}/more", asked
        running.shutdown()


def test_nothing_that_a_file_refers_to_is_fetched(read, tmp_path, server):
    url, asked = server
    link = f"<NetworkLink><Link><href>{url}</href></Link></NetworkLink>"
    assert read(KML.format(link), *FIELDS) == EVENTS
    with pytest.raises(InputError, match="only links to a map"):
        read(f"<kml>{link}</kml>")
    with pytest.raises(InputError, match="is not a table"):
        read(f'<?xml version="1.0"?><OGRVRTDataSource>{url}', name="a.shp")
    layer(4326).to_file(tmp_path / "b.shp")
    (tmp_path / "b.prj").write_text(url)
    assert read(tmp_path / "b.shp", *FIELDS) == EVENTS
    layer(4326).to_file(tmp_path / "a.gpkg")
    with closing(sqlite3.connect(tmp_path / "a.gpkg")) as file, file:
        file.execute(
            "update gpkg_spatial_ref_sys set organization = 'x', definition = ?", [url]
        )
    assert read(tmp_path / "a.gpkg", *FIELDS) == EVENTS
    assert not asked


def test_a_table_of_a_database(read, tmp_path):
    path = tmp_path / "ware house.duckdb"
    with duckdb.connect(path) as connection:
        connection.execute("create schema raw")
        connection.from_arrow(pa.table(COLUMNS)).create("raw.events")
        connection.execute('create view "June 1" as from raw.events limit 1')
    saved = path.read_bytes()
    assert read(path, *FIELDS, table="raw.events") == EVENTS
    assert read(path, *FIELDS, table='main."june 1"') == EVENTS[:1]
    for options in ({}, {"table": "events; drop table raw.events"}):
        with pytest.raises(InputError, match=r"`table` to one of: June 1, raw\.events"):
            read(path, **options)
    assert path.read_bytes() == saved


@pytest.mark.parametrize("version", [114, 117, 118])
def test_stata(read, tmp_path, version):
    frame = pd.DataFrame(COLUMNS).astype({"date": "datetime64[ns]", "city": "category"})
    frame.to_stata(tmp_path / "a.dta", convert_dates={"date": "td"}, version=version)
    assert read(tmp_path / "a.dta", *FIELDS) == EVENTS


def test_stata_labels_do_not_hide_a_publishers_codes(read, tmp_path):
    frame = pd.DataFrame(COLUMNS).rename(columns={"date": "date_start"})
    frame.assign(where_prec=[1, 4], type_of_violence=[3, 1]).to_stata(
        tmp_path / "a.dta",
        value_labels={
            "where_prec": {1: "exact", 4: "province"},
            "type_of_violence": {1: "state", 3: "one-sided"},
        },
    )
    assert read(tmp_path / "a.dta", "precision", "type") == [
        ("coordinates", "assault"),
        ("admin1", "battle"),
    ]


def r_vector(values, **attributes):
    """A vector as R's `saveRDS(ascii = TRUE)` spells it, one token to a line."""
    kind = {str: 16, float: 14, list: 19}[type(values[0])]
    flags = kind | bool(attributes) << 9 | ("class" in attributes) << 8
    tokens = [flags, len(values)]
    for value in values:
        tokens += (
            [262153, len(value), value]
            if kind == 16
            else value
            if kind == 19
            else [value]
        )
    for name, given in attributes.items():
        tokens += [1026, 1, 262153, len(name), name, *r_vector(given)]
    return tokens + [254] * bool(attributes)


@pytest.mark.parametrize(
    "dates",
    [
        r_vector([18414.0, 18415.0], **{"class": ["Date"]}),
        r_vector(
            [1591066800.0, 1591153200.0],
            tzone=["America/New_York"],
            **{"class": ["POSIXct", "POSIXt"]},
        ),
    ],
)
@pytest.mark.parametrize("pack", [gzip.compress, lzma.compress])
def test_r_dates_and_points(read, dates, pack):
    points = [
        r_vector(each, **{"class": ["XY", "POINT", "sfg"]})
        for each in ([10.0, 45.5], [11.5, 46.0])
    ]
    frame = r_vector(
        [dates, r_vector(points, **{"class": ["sfc_POINT", "sfc"]})],
        names=["date", "geometry"],
        **{"row.names": ["1", "2"], "class": ["sf", "tbl_df", "data.frame"]},
    )
    content = "".join(f"{each}\n" for each in ["A", 2, 262657, 131840, *frame])
    assert read(pack(content.encode()), *FIELDS[:4]) == [each[:4] for each in EVENTS]


def test_an_r_workspace(read, tmp_path):
    import rdata

    events = pd.DataFrame(COLUMNS).astype({"city": "category"})
    rdata.write_rda(tmp_path / "a.RData", {"n": 3, "events": events})
    assert read(tmp_path / "a.RData", *FIELDS) == EVENTS


@pytest.mark.parametrize(
    "make",
    [
        lambda: pa.table(COLUMNS),
        lambda: pa.table(COLUMNS).to_reader(1),
        lambda: pa.table(layer().to_arrow()),
        lambda: polars.DataFrame(COLUMNS, strict=False).cast(
            {"city": polars.Categorical}
        ),
        lambda: polars.DataFrame(COLUMNS, strict=False).lazy(),
        lambda: duckdb.connect().from_arrow(pa.table(COLUMNS)),
        layer,
    ],
)
def test_tables_in_memory(read, tmp_path, make):
    assert read(Path(as_written(make(), "ours", tmp_path)), *FIELDS) == EVENTS
