"""An integration's settings and taxonomies as the rows of staging models."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cellday.errors import InputError
from cellday.reading import read_records
from cellday.reading.spelling import MISSING_MARKS
from cellday.study import Study


def integration_rows(study: Study) -> list[dict[str, Any]]:
    """The row of `stg_integration`. A study that scores has none."""
    if not (options := study.integrate):
        return []
    names = ", ".join(sorted(options.taxonomy_files)) or None
    return [{"km": options.km, "days": options.days, "taxonomies": names}]


def taxonomy_rows(study: Study) -> list[dict[str, Any]]:
    """The rows of `stg_taxonomies`."""
    files = study.integrate.taxonomy_files if study.integrate else {}
    rows = []
    for name, path in files.items():
        if not (found := list(_categories(path))):
            raise InputError(
                f"{path} is no taxonomy. It needs a header, and rows with a source, a "
                "value, and then one or more categories from finest to broadest."
            )
        rows += [row | {"taxonomy": name} for row in found]
    return rows


def _categories(path: Path) -> Iterator[dict[str, Any]]:
    for batch in read_records(path, headers=("data.source", "base.categories")):
        # R and pandas save their row numbers in a first column with no header.
        names = [n for n in batch.schema.names if n not in ("column_1", "source_row")]
        for row in batch.select(names).to_pylist() if names[2:] else ():
            source, value, *levels = (
                "" if cell in (None, *MISSING_MARKS) else cell for cell in row.values()
            )
            for level, category in enumerate(levels, 1):
                if source and category:
                    yield {
                        "source": source.lower(),
                        "value": value,
                        "level": level,
                        "level_count": len(levels),
                        "category": category.lower(),
                    }
