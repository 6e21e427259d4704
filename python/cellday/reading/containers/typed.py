"""Tables whose columns have types. DuckDB scans them all, whatever holds them."""

import glob
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from cellday.common import database
from cellday.errors import InputError
from cellday.reading import engine
from cellday.reading.containers.grid import (
    BATCH_ROWS,
    HEAD_ROWS,
    Grid,
    Rows,
    as_text,
    blank_rows,
)
from cellday.reading.containers.sources import Source
from cellday.reading.containers.workbook import choose_sheets

# By a column's type, the macro in typed.sql that makes it plain. Others become text.
_MACROS = {
    **dict.fromkeys(("list", "array", "struct", "map"), "to_json"),
    **dict.fromkeys(("date", "timestamp", "timestamp with time zone"), ""),
    **dict.fromkeys(("varchar", "integer", "bigint", "float", "double"), ""),
    "blob": "blob_text",
    "geometry": "st_astext",
}


class Typed(Grid):
    """The rows of a DuckDB relation, numbered from 1."""

    names: list[str]

    def __init__(
        self,
        name: str,
        kind: str,
        description: str,
        scan: Callable[[DuckDBPyConnection], DuckDBPyRelation],
        schema: pa.Schema | None = None,
        sheet: str | None = None,
        connection: DuckDBPyConnection | None = None,
    ) -> None:
        self.name, self.kind, self.sheet = name, kind, sheet
        self.description = f"'{sheet}' in {description}" if sheet else description
        self._scan, self._connection = scan, connection or _shared(os.getpid())
        # DuckDB forgets a column's time zone, which decides the date.
        self._zoned = {
            index: field.type
            for index, field in enumerate(schema or ())
            if getattr(field.type, "tz", None)
        }
        with self._relation() as relation:
            self.names, types = relation.columns, [each.id for each in relation.types]
            if "geometry" in types:
                self.geometry = types.index("geometry")
                systems = relation.project(f"st_crs(#{self.geometry + 1}) as system")
                found = systems.filter("system is not null").limit(1).fetchone()
                self.coordinate_system = found[0] if found else None
        self._plain = [
            f"{_MACROS.get(each, 'plain_text')}({_quoted(name)})"
            for name, each in zip(self.names, types, strict=True)
        ]
        self.head = [
            list(row)
            for rows in self._batches(range(len(types)), HEAD_ROWS)
            for row in zip(
                *(as_text(each).to_pylist() for each in rows.columns.values()),
                strict=True,
            )
        ]

    def rows(self, columns: Sequence[int], skip: int, width: int) -> Iterator[Rows]:
        for rows in self._batches(columns):
            # Only a row that is blank in the columns read can be blank in all.
            if blank_rows(sorted(rows.columns.values(), key=_is_costly)) is not None:
                rows = rows.keep(pa.array(~np.isin(rows.numbers, self._blank_numbers)))
            yield rows

    @cached_property
    def _blank_numbers(self) -> list[int]:
        return [
            number
            for rows in self._batches(range(len(self.names)))
            if (is_blank := blank_rows(rows.columns.values())) is not None
            for number in rows.keep(is_blank).numbers.tolist()
        ]

    def _batches(self, columns: Sequence[int], limit: int = 0) -> Iterator[Rows]:
        first = 1
        for batch in self._read(columns, limit):
            arrays = dict(zip(columns, batch.columns, strict=True))
            for at, cells in arrays.items():
                if at in self._zoned:
                    arrays[at] = cells.cast(self._zoned[at], safe=False)
                elif pa.types.is_floating(cells.type) and pc.is_nan(cells).true_count:
                    arrays[at] = pc.if_else(pc.is_nan(cells), None, cells)
            yield Rows(np.arange(first, first + len(batch)), arrays)
            first += len(batch)

    def _read(self, columns: Sequence[int], limit: int) -> Iterator[pa.RecordBatch]:
        with self._relation() as relation:
            relation = relation.limit(limit) if limit else relation
            plain = relation.project(", ".join(self._plain[at] for at in columns))
            yield from plain.to_arrow_reader(BATCH_ROWS)

    @contextmanager
    def _relation(self) -> Iterator[DuckDBPyRelation]:
        with readable_as(self.name, self.description), self._connection.cursor() as own:
            yield self._scan(own)


class Parquet(Typed):
    """A Parquet or GeoParquet file, which is streamed."""

    def __init__(self, source: Source) -> None:
        self._source = source
        with readable_as(source.name, "Parquet"):
            self._schema = pyarrow.parquet.read_schema(source.file)
        pattern = glob.escape(str(source.file.absolute()))
        super().__init__(
            source.name,
            "parquet",
            "Parquet",
            lambda own: own.read_parquet(pattern, hive_partitioning=False),
            self._schema,
        )

    def _read(self, columns: Sequence[int], limit: int) -> Iterator[pa.RecordBatch]:
        """Columns that need no converting come twice as fast straight from Arrow."""
        types = (self._schema.types[at] for at in columns)
        if limit or self.names != self._schema.names or not all(map(_is_plain, types)):
            yield from super()._read(columns, limit)
            return
        names = [self.names[at] for at in columns]
        with (
            readable_as(self.name, "Parquet"),
            pyarrow.parquet.ParquetFile(self._source.file, pre_buffer=False) as file,
        ):
            for batch in file.iter_batches(BATCH_ROWS, columns=names):
                yield batch.select(names)


def open_feather(source: Source) -> Grid:
    """An Arrow file, also known as Feather."""
    with readable_as(source.name, "an Arrow file"):
        table = pa.ipc.open_file(source.whole()).read_all()
    return in_memory(source.name, "arrow", "an Arrow file", table)


def in_memory(
    name: str, kind: str, description: str, table: pa.Table, sheet: str | None = None
) -> Grid:
    """A table that another library has read whole."""
    return Typed(
        name, kind, description, lambda own: own.from_arrow(table), table.schema, sheet
    )


def open_database(source: Source, table: str | None) -> Grid:
    """A table or view of a DuckDB database, which is opened for reading only."""
    connection = connect()
    with readable_as(source.name, "a DuckDB database"):
        path = _quoted(source.file, "'")
        connection.execute(f"attach {path} (read_only)")
        listed = connection.execute(engine.sql("containers/tables.sql")).fetchall()
    # As in SQL, a table of the schema main needs no prefix.
    places = {".".join(each[1:]).removeprefix("main."): each for each in listed}
    if table is None and len(places) != 1:
        raise InputError(
            f"{source.name} is a database. Set `table` to one of: "
            f"{', '.join(places) or '(it has none)'}"
        )
    wanted = table and table.replace('"', "").removeprefix("main.")
    (chosen,) = choose_sheets(source.name, list(places), wanted, "table")
    path = ".".join(map(_quoted, places[chosen]))
    return Typed(
        source.name,
        "duckdb",
        "a DuckDB database",
        lambda own: own.sql(f"from {path}"),
        sheet=chosen,
        connection=connection,
    )


def connect() -> DuckDBPyConnection:
    """A database that may open local files, and loads nothing that could go online."""
    connection = database.connect()
    connection.execute("set autoload_known_extensions = false")
    connection.execute(engine.sql("containers/typed.sql"))
    return connection


@contextmanager
def readable_as(
    name: str, description: str, *others: type[Exception]
) -> Iterator[None]:
    """Turn a library's complaint about a file into bad input."""
    try:
        yield
    except InputError:
        raise
    except (duckdb.Error, pa.ArrowException, OSError, *others) as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        advice = "Close it there" if " lock " in cause else "Save it again"
        raise InputError(
            f"{name} cannot be read as {description}: {cause}. {advice}."
        ) from None


@cache
def _shared(process_id: int) -> DuckDBPyConnection:
    """One for each process: opening it costs more than reading a small file."""
    return connect()


def _quoted(text: str | Path, mark: str = '"') -> str:
    return mark + str(text).replace(mark, 2 * mark) + mark


def _is_plain(kind: pa.DataType) -> bool:
    return kind in (pa.string(), pa.large_string()) or pa.types.is_primitive(kind)


def _is_costly(cells: pa.Array) -> bool:
    return cells.type != pa.string()
