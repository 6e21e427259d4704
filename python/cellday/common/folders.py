"""Where the dbt project, the results and the user's cache live."""

import os
from pathlib import Path

import platformdirs

DATABASE = "cellday.duckdb"
REPORT = "report.html"


def project_folder() -> Path:
    """The dbt project: inside the package in a wheel, at the root in a checkout."""
    package = Path(__file__).resolve().parents[1]
    bundled = package / "dbt_project"
    return bundled if bundled.is_dir() else package.parents[1]


def cache_folder() -> Path:
    """The folder for whatever is built once and can be built again."""
    chosen = os.environ.get("CELLDAY_CACHE")
    folder = Path(chosen or platformdirs.user_cache_dir("cellday")).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder
