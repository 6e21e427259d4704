"""Builds the gazetteer from the packages' data and the study's files."""

from collections.abc import Sequence
from pathlib import Path

from cellday.common import database
from cellday.places.gazetteer import packages
from cellday.places.gazetteer.files import StudyFile, add_file
from cellday.places.gazetteer.nesting import PEOPLE_PER_KM2, nest
from cellday.places.gazetteer.statements import attach, run

# DuckDB spills the rest to the disk, so a gazetteer need not fit in memory.
_MEMORY = "700MB"


def build(path: Path, files: Sequence[StudyFile]) -> None:
    """Write the database to `path`, whose folder also takes the working files."""
    with database.connect() as connection:
        database.load_spatial(connection)
        threads = min(database.thread_count(), 4)
        for name, value in [
            ("memory_limit", _MEMORY),
            ("temp_directory", str(path.parent)),
            ("threads", threads),
        ]:
            connection.execute(f"set global {name} = ?", [value])
        attach(connection, path, "storage_version 'latest'")
        for table in (packages.listed_countries, packages.sovereigns):
            connection.register(table.__name__, table())
        paths = {name: str(file) for name, file in packages.paths(path.parent).items()}
        for step in ("spelling", "geometry", "packages"):
            run(connection, step, **paths)
        for position, file in enumerate(files):
            add_file(connection, file, position, path.parent)
        run(connection, "town_keys")
        connection.register("zip_names", packages.zip_names())
        run(connection, "postal")
        connection.register("nested", nest(run(connection, "to_nest").fetchnumpy()))
        run(connection, "towns", people_per_km2=PEOPLE_PER_KM2)
        run(connection, "units")
