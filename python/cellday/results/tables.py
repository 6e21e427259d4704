"""The tables of a finished run, as DataFrames."""

from pathlib import Path
from typing import Any, Self

import duckdb
import pandas as pd

from cellday.common import database
from cellday.common.folders import DATABASE, LIST, REPORT
from cellday.common.ownership import is_own_report
from cellday.errors import InputError

SEARCH_PATH = "use results; set search_path = 'results.main,memory.main'"


class _Table:
    """A result table, read whole when it is first asked for."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, results: "ResultTables", owner: type) -> pd.DataFrame:
        if results is None:
            return self
        table = results.__dict__[self.name] = results.table(self.name)
        return table


class ResultTables:
    """Opens an output folder, or a database file, for reading.

    It keeps showing the run that it opened, even after a later run replaces the file.
    """

    integration = _Table()
    integration_sources = _Table()
    integrated_events = _Table()
    integrated_records = _Table()
    record_attributes = _Table()
    source_overlaps = _Table()
    study = _Table()
    input_files = _Table()
    row_counts = _Table()
    type_counts = _Table()
    rules = _Table()
    events = _Table()
    event_attributes = _Table()
    places = _Table()
    place_candidates = _Table()
    gazetteer_files = _Table()
    grid_cells = _Table()
    cell_days = _Table()
    daily_cells = _Table()
    count_pairs = _Table()
    daily_matches = _Table()
    daily_scores = _Table()
    cell_day_scores = _Table()
    match_scores = _Table()
    matches = _Table()
    leaderboard = _Table()
    list_overlaps = _Table()
    cell_scores = _Table()
    main_towns = _Table()
    score_intervals = _Table()
    score_differences = _Table()
    tolerance_scores = _Table()
    lag_scores = _Table()
    unmatched_events = _Table()
    group_scores = _Table()
    reference_scores = _Table()
    chance_scores = _Table()
    list_profiles = _Table()
    pair_agreement = _Table()
    type_confusion = _Table()
    death_scores = _Table()
    detections = _Table()
    event_groups = _Table()
    threshold_scores = _Table()

    def __init__(self, path: Path | str, read_from: Path | str | None = None) -> None:
        path = Path(path)
        self.database = path if path.is_file() else path / DATABASE
        report = self.database.with_name(REPORT)
        self.report = report if is_own_report(report) else None
        # Attached, since a second `connect` to one path gets the file that the first
        # one opened, which may be an earlier run's.
        self.connection = database.connect()
        quoted = database.literal(read_from or self.database)
        try:
            self.connection.execute(
                f"attach {quoted} as results (read_only, type duckdb)"
            )
            self.connection.execute("use results")
            listed = self.connection.execute(
                "select table_name from duckdb_tables() "
                "where database_name = 'results' and schema_name = 'main'"
            )
            self.table_names: list[str] = sorted(name for (name,) in listed.fetchall())
            self.is_integration = self._is_integration()
            self.settings_table = "integration" if self.is_integration else "study"
            self.connection.table(self.settings_table).select("cellday_version")
        except duckdb.Error as error:
            cause = (
                str(error).splitlines()[0] if self.database.exists() else "no such file"
            )
            raise InputError(
                f"{self.database} cannot be opened as cellday's results ({cause}). "
                "Name the folder that `cellday score` or `cellday integrate` wrote."
            ) from None
        events = self.database.with_name(LIST)
        self.integrated_csv = (
            events if self.is_integration and events.exists() else None
        )
        if "parquet_tables" in self.table_names:
            self._open_parquet_tables()
        self.connection.execute(SEARCH_PATH)

    def _is_integration(self) -> bool:
        """Plain dbt leaves an earlier study's tables, so the last study decides."""
        if "integration" not in self.table_names:
            return False
        last = self.connection.table("results.staging.stg_study")
        return bool(self.connection.table("integration").join(last, "settings"))

    def _open_parquet_tables(self) -> None:
        """A run on Spark leaves its largest tables beside the database."""
        self.connection.execute("use memory")
        for table, folder in self.connection.table("results.parquet_tables").fetchall():
            schema, name = table.split(".")
            files = sorted(map(str, (self.database.parent / folder).glob("*.parquet")))
            if schema == "main" and files:
                self.connection.read_parquet(files).create_view(name)
                self.table_names.append(name)

    def table(self, name: str) -> pd.DataFrame:
        if name not in self.table_names:
            reason = "a scores-only run leaves out the diagnostics"
            if self.is_integration:
                reason = "they are those of an integration"
            raise InputError(
                f"These results have no table '{name}'; {reason}. "
                f"The tables are: {', '.join(self.table_names)}."
            )
        return self.connection.table(name).df()

    def sql(self, query: str, parameters: Any = None) -> pd.DataFrame:
        """The answer to a query on the result tables."""
        return self.connection.execute(query, parameters).df()

    def close(self) -> None:
        self.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
