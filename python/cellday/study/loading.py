"""From a study as written to one in which every file and name is spelled out."""

import glob
import os
import re
from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from cellday.common.settings import read_settings
from cellday.errors import InputError
from cellday.study.schema import DataSet, Integration, ListOptions, Study, file_stem

GOLD = "gold"
MOST_SOURCES = 63
"""Integration keeps an event's sources as the bits of one integer."""


def is_study_file(path: str | os.PathLike[str]) -> bool:
    return Path(path).suffix.lower() in (".yml", ".yaml")


def load_study(path: Path) -> Study:
    return complete(read_settings(Study, path), path.resolve().parent, str(path))


def study_of(stg_study: Any) -> Study:
    """The study in the table `stg_study`, as a model's `dbt.ref` gives it."""
    from cellday.common.relations import record

    return _parse_study(record(stg_study)["settings"])


_parse_study = lru_cache(maxsize=1)(Study.model_validate_json)


def save_study(study: Study, path: Path) -> None:
    """Write a completed study, which loads the same from any folder."""
    settings = study.model_dump(mode="json", exclude_unset=True)
    path.write_text(yaml.safe_dump(settings, sort_keys=False), "utf-8")


def complete(study: Study, folder: Path, origin: str) -> Study:
    """Expand globs, name every data set and look up the names in merges."""
    try:
        changes: dict[str, object] = (
            {"integrate": _complete_sources(study.integrate, folder)}
            if study.integrate
            else _complete_lists(study, folder)
        )
        if server := study.places.nominatim:
            # Its default lies beside the study file, which later steps no longer know.
            server = server.model_copy(update={"answers": server.answers})
            changes["places"] = study.places.model_copy(update={"nominatim": server})
        if study.area and study.area.file and not study.area.file.exists():
            raise InputError(f"area: no file {study.area.file}. Check the path.")
        if zones := study.units.zones:
            changes["units"] = study.units.model_copy(
                update={"zones": _find_zones(zones, folder)}
            )
    except InputError as error:
        raise InputError(f"{origin}: {error}") from None
    return study.model_copy(update=changes)


def _complete_lists(study: Study, folder: Path) -> dict[str, object]:
    """The keys of a study that scores, spelled out."""
    systems = _name_systems(
        [found for item in study.systems for found in _expand(item, folder)]
    )
    if study.each_system:
        systems = {
            name: _with_defaults(system, study.each_system)
            for name, system in systems.items()
        }
    gold = study.gold
    gold = gold if isinstance(gold, DataSet) else DataSet(path=[str(gold)])
    gold = _expand(gold, folder)[0].model_copy(update={"name": GOLD})
    return {
        "gold": _fill_merge(gold, systems, folder, ()),
        "systems": [
            _fill_merge(system, systems, folder, (name,))
            for name, system in systems.items()
        ],
        "matching": study.matching,
    }


def _complete_sources(options: Integration, folder: Path) -> Integration:
    """In the order of their names, so that the order of the files changes nothing."""
    found = [each for item in options.sources for each in _expand(item, folder)]
    if len(found) < 2:
        raise InputError("give two or more sources, each a file of events.")
    if len(found) > MOST_SOURCES:
        raise InputError(
            f"give at most {MOST_SOURCES} sources. One publisher's files are one "
            "source: list them under one `path` in a study file."
        )
    sources = [
        _keeping(_fill_merge(source, {}, folder, ()), list(options.taxonomy_files))
        for _, source in sorted(_name_systems(found, taken=()).items())
    ]
    return options.model_copy(update={"sources": sources})


def _keeping(dataset: DataSet, columns: list[str]) -> DataSet:
    """The data set with these columns under `keep` for each of its files."""
    if dataset.path is None:
        parts = [_keeping(part, columns) for part in dataset.parts]
        return dataset.model_copy(update={"merge": parts})
    kept = tuple(sorted({*dataset.keep, *columns}))
    return dataset.model_copy(update={"keep": kept})


def _with_defaults(system: DataSet, defaults: ListOptions) -> DataSet:
    """A system's own keys win. A merge gets none but through the systems it names."""
    if system.path is None:
        return system
    keys = defaults.model_fields_set - system.model_fields_set
    return system.model_copy(update={key: getattr(defaults, key) for key in keys})


def _find_zones(given: str, folder: Path) -> str:
    if given.lower() == "admin1":
        return "admin1"
    path = folder / Path(given).expanduser()
    if not path.exists():
        raise InputError(f"zones: no file {path}. Give a path, or `admin1`.")
    return str(path)


def _find_files(pattern: str, folder: Path) -> list[str]:
    pattern = os.path.expanduser(pattern)  # noqa: PTH111
    if (folder / pattern).is_dir():
        raise InputError(f"{pattern} is a folder. Name its files, as {pattern}/*.csv")
    if (folder / pattern).is_file():
        return [os.path.normpath(folder / pattern)]
    matched = glob.glob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207
    paths = [folder / match for match in matched]
    # Excel keeps a lock file named ~$... beside each open workbook.
    files = [path for path in paths if path.is_file() and path.name[:2] != "~$"]
    if not files:
        raise InputError(f"no file {folder / pattern}. Check the path.")
    return sorted(map(os.path.normpath, files))


def _expand(item: DataSet | str, folder: Path) -> list[DataSet]:
    if isinstance(item, str):
        return [DataSet(path=[file]) for file in _find_files(item, folder)]
    if item.path is None:
        return [item]
    files = [file for pattern in item.path for file in _find_files(pattern, folder)]
    return [item.model_copy(update={"path": list(dict.fromkeys(files))})]


def _default_name(dataset: DataSet) -> str:
    if dataset.path is None:
        items = dataset.merge or ()
        return "+".join(
            item if isinstance(item, str) else item.name or _default_name(item)
            for item in items
        )
    if dataset.table:
        return dataset.table
    name = file_stem(Path(dataset.path[0]))
    submission = re.fullmatch(r"submission\.(.+\..+\.\d+)", name, re.IGNORECASE)
    return submission[1] if submission else name


def _name_systems(
    systems: list[DataSet], taken: tuple[str, ...] = (GOLD,)
) -> dict[str, DataSet]:
    names = [system.name or _default_name(system) for system in systems]
    uses = Counter([*taken, *names])
    named: dict[str, DataSet] = {}
    for name, system in zip(names, systems, strict=True):
        if uses[name] > 1 and system.name is None and system.path:
            # As in runs/*/events.csv, where the folder tells the systems apart.
            name = "/".join(Path(system.path[0]).parts[-2:])
        if name in named or name in taken:
            raise InputError(
                f"two data sets are named '{name}'. Give one of them another `name`."
            )
        named[name] = system.model_copy(update={"name": name})
    return named


def _fill_merge(
    dataset: DataSet, systems: dict[str, DataSet], folder: Path, within: tuple[str, ...]
) -> DataSet:
    if (
        dataset.dedupe
        and dataset.dedupe.model
        and (folder / dataset.dedupe.model).is_dir()
    ):
        model = {"model": str(folder / dataset.dedupe.model)}
        dataset = dataset.model_copy(
            update={"dedupe": dataset.dedupe.model_copy(update=model)}
        )
    if dataset.merge is None:
        return dataset
    parts: list[DataSet] = []
    for item in dataset.merge:
        if isinstance(item, str) and item in within:
            raise InputError(f"merge: '{item}' would contain itself.")
        if isinstance(item, str) and item in systems:
            parts.append(_fill_merge(systems[item], systems, folder, (*within, item)))
            continue
        try:
            found = _expand(item, folder)
        except InputError as error:
            known = ", ".join(systems)
            raise InputError(f"merge: {error} The systems are: {known}.") from None
        parts += [_fill_merge(part, systems, folder, within) for part in found]
    names = [part.name or _default_name(part) for part in parts]
    for number, (name, part) in enumerate(zip(names, parts, strict=True)):
        unique = name if names.count(name) == 1 else f"{name} ({number + 1})"
        parts[number] = part.model_copy(update={"name": unique})
    return dataset.model_copy(update={"merge": parts})
