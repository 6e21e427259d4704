import pyarrow as pa
import pytest

from cellday import places

COLUMNS = "latitude longitude city admin2 admin1 country place precision"


@pytest.fixture
def locate():
    """Locate rows given as free text or as dicts, and get dicts back."""

    def run(*rows, area=None, **options):
        rows = [{"place": row} if isinstance(row, str) else row for row in rows]
        table = pa.table(
            {name: [row.get(name) for row in rows] for name in COLUMNS.split()}
        )
        if isinstance(area, str):
            area = places.Area(places.country_cells([area]), frozenset([area]))
        found = places.locate(table, places.PlaceOptions(**options), area)
        return found.to_pylist()

    return run
