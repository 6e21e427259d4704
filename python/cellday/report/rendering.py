"""Fills a page's templates, and puts its style, scripts and data inside it."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from cellday.common.folders import cache_folder
from cellday.common.plurals import counted
from cellday.display import wording
from cellday.display.queries import Record
from cellday.report import phrases

_PAGE = Path(__file__).with_name("page")


def render(template: str, scripts: Sequence[str], content: Record) -> str:
    """`content["charts"]` is what the scripts get, as `DATA`."""
    # Compiling the templates takes longer than filling them.
    compiled = cache_folder() / "templates"
    compiled.mkdir(parents=True, exist_ok=True)
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_PAGE),
        bytecode_cache=jinja2.FileSystemBytecodeCache(str(compiled)),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {
        "separators": (",", ":"),
        "ensure_ascii": False,
        "allow_nan": False,
    }
    environment.filters |= {
        "counted": counted,
        "decimal": wording.decimal,
        "digits_of": wording.digits_of,
        "file_name": wording.file_name,
        "note": phrases.note_as_markup,
        "percent": phrases.percent,
        "share_of": phrases.share_of,
        "whole": "{:,}".format,
    }
    return environment.get_template(template).render(
        content,
        style=(_PAGE / "style.css").read_text("utf-8"),
        script="\n".join((_PAGE / f"{name}.js").read_text("utf-8") for name in scripts),
    )
