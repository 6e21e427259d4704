"""The note that tells a user how to get the place names that a run lacked."""

from collections.abc import Iterator
from pathlib import Path

from cellday.results.tables import ResultTables


def unfound_names(results: ResultTables) -> Iterator[str]:
    # Older result databases do not say which dumps they had.
    if "gazetteer_files" not in results.table_names:
        return
    query = Path(__file__).with_name("sql") / "unfound_names.sql"
    lacking = results.sql(query.read_text("utf-8"))
    if len(lacking):
        codes = list(lacking["country_code"])
        yield (
            f"{lacking['unfound_count'].sum():,} of {lacking['name_count'].sum():,} "
            f"place names in {', '.join(codes)} were not found, or only their "
            f"districts were. For villages, run `cellday places download "
            f"{' '.join(codes)}` and add `places: {{gazetteer: [{', '.join(codes)}]}}` "
            "to the study."
        )
