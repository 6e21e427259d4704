import pyarrow as pa
import pytest

from cellday import places

COLUMNS = "latitude longitude city admin2 admin1 country place precision"


@pytest.fixture(scope="session")
def locate():
    """Locate rows given as free text or as dicts, and get dicts back."""

    def run(*rows, area=None, as_one_list=False, **options):
        rows = [{"place": row} if isinstance(row, str) else row for row in rows]
        table = pa.table(
            {name: [row.get(name) for row in rows] for name in COLUMNS.split()}
        )
        countries = [area] if area else None
        options = places.PlaceOptions(**options)
        return places.locate(table, options, countries, as_one_list).to_pylist()

    return run


@pytest.fixture(scope="module")
def answers(request, locate):
    """A call takes a second, so every test's `row` in a module is placed at once."""
    rows = {
        repr(params["row"]): params["row"]
        for item in request.session.items
        if item.module is request.module
        and "row" in (params := getattr(getattr(item, "callspec", None), "params", {}))
    }
    return dict(zip(rows, locate(*rows.values()), strict=True))


@pytest.fixture
def found(answers, row):
    return answers[repr(row)]
