"""Pairs of records side by side: all matches, or a sample of matches and misses."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from cellday.common.geometry import EARTH_RADIUS_KM
from cellday.display.queries import Queries
from cellday.errors import InputError
from cellday.matching.misses import NEAR_DAYS
from cellday.matching.nodes import KM_PER_DAY
from cellday.results import Results

_SQL = Queries("cellday.review")
_ROWS_AT_ONCE = 50_000


@dataclass(frozen=True)
class Choice:
    """Which pairs. For an integration, `system` is a source."""

    system: str | None = None
    rule: str | None = None
    size: int | None = None
    """How many matches to draw, and how many misses. None is all matches alone."""
    seed: int = 0


def choose_pairs(results: Results, choice: Choice) -> pa.Table:
    """Each pair's kind and keys. A sample of scores is of one system under one rule."""
    given = {"system": choice.system, "size": choice.size, "seed": choice.seed}
    if results.is_integration:
        if choice.rule is not None:
            raise InputError("An integration has one rule. Leave out --rule.")
        _check(choice.system, list(results.integration_sources["source"]), "source")
        nearness = {"near_days": NEAR_DAYS, "km_per_day": KM_PER_DAY}
        return _SQL.table(
            results, "integrated_pairs", radius_km=EARTH_RADIUS_KM, **given, **nearness
        )
    systems = list(results.leaderboard["system"])
    rules = list(results.match_scores["rule"].unique())
    _check(choice.system, systems, "system")
    _check(choice.rule, rules, "rule")
    if choice.size is None:
        return _SQL.table(results, "matches", rule=choice.rule, **given)
    if choice.system is None and len(systems) > 1:
        raise InputError(f"Name the system to review: {', '.join(systems)}.")
    if "unmatched_events" not in results.table_names:
        raise InputError("These results lack the misses. Score without --scores-only.")
    first = results.leaderboard.iloc[0]
    given |= {
        "system": choice.system or first.system,
        "rule": choice.rule or first.rule,
    }
    return pa.concat_tables(
        _SQL.table(results, kind, **given) for kind in ("matches", "misses")
    )


def _check(name: str | None, known: list[str], kind: str) -> None:
    if name is not None and name not in known:
        raise InputError(
            f"These results have no {kind} {name!r}. Choose from: "
            f"{', '.join(map(repr, known))}."
        )


def side_by_side(results: Results, pairs: pa.Table) -> pa.RecordBatchReader:
    """The sheet's rows. Among scores the first record is the gold list's."""
    position = pa.array(np.arange(len(pairs)))
    results.connection.register("pairs", pairs.append_column("position", position))
    records = "integrated_records" if results.is_integration else "events"
    answer = results.connection.execute(_SQL.text("side_by_side"), {"records": records})
    rows = answer.to_arrow_reader(_ROWS_AT_ONCE)
    if results.is_integration:
        return rows
    kept = [field for field in rows.schema if not field.name.endswith("_source")]
    names = [
        field.name.replace("first_", "gold_").replace("second_", "system_")
        for field in kept
    ]
    schema = pa.schema(map(pa.Field.with_name, kept, names))
    batches = (
        batch.select([field.name for field in kept]).rename_columns(names)
        for batch in rows
    )
    return pa.RecordBatchReader.from_batches(schema, batches)
