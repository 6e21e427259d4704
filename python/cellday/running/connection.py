"""What the models need of the connection to the result database."""

from duckdb import DuckDBPyConnection
from pydantic import ByteSize, TypeAdapter

from cellday import places
from cellday.common import database
from cellday.staging.study import current_study

_ENOUGH_BYTES = 4 * 10**9
_SETTINGS = {
    # A model whose order matters says `order by`.
    "preserve_insertion_order": "false",
    # These two take a tenth of a large run and save little space.
    "disabled_compression_methods": "alprd,fsst",
}


def prepare(connection: DuckDBPyConnection) -> None:
    """Set its limits, load the spatial extension and attach the gazetteer."""
    ((most,),) = connection.execute("select current_setting('memory_limit')").fetchall()
    # DuckDB would fill its share of the machine with tables that it has written, and
    # leave little for the Python models.
    share = TypeAdapter(ByteSize).validate_python(most)
    limit = min(share, max(_ENOUGH_BYTES, share // 5))
    for name, value in (_SETTINGS | {"memory_limit": f"{limit}B"}).items():
        connection.execute(f"set global {name} = ?", [value])
    database.configure(connection)
    database.load_spatial(connection)
    places.attach_gazetteer(connection, current_study(connection).places)
