"""Where the dbt project, the results and the user's cache live."""

import os
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs
import yaml

from cellday.errors import InputError

DATABASE = "cellday.duckdb"
REPORT = "report.html"
LIST = "integrated.csv"


def project_folder() -> Path:
    """The dbt project: inside the package in a wheel, at the root in a checkout."""
    package = Path(__file__).resolve().parents[1]
    bundled = package / "dbt_project"
    return bundled if bundled.is_dir() else package.parents[1]


@cache
def model_files() -> dict[str, Path]:
    """The file of each of the project's models and seeds, by name."""
    patterns = "models/**/*.sql", "models/**/*.py", "seeds/*.csv"
    return {
        path.stem: path for each in patterns for path in project_folder().glob(each)
    }


@cache
def columns_of(model: str) -> list[dict[str, Any]]:
    """A model's columns as its YAML declares them."""
    text = model_files()[model].with_suffix(".yml").read_text("utf-8")
    return yaml.load(text, yaml.CSafeLoader)["models"][0]["columns"]


def cache_folder() -> Path:
    """The folder for whatever is built once and can be built again."""
    chosen = os.environ.get("CELLDAY_CACHE")
    folder = Path(chosen or platformdirs.user_cache_dir("cellday")).resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"The cache folder {folder} cannot be made: {error.strerror}. Name "
            "another in the environment variable CELLDAY_CACHE."
        ) from None
    return folder
