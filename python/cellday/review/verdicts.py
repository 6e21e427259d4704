"""A sheet as a person saved it, and the shares that its verdicts show."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scipy.stats import binomtest

from cellday.errors import InputError
from cellday.reading import read_records
from cellday.reading.spelling import fold_type

_WORDS = {
    "yes": ("yes", "y", "same", "true", "1", "1.0"),
    "no": ("no", "n", "different", "false", "0", "0.0"),
    "unsure": ("unsure", "not sure", "unclear", "maybe", "?"),
    "blank": ("",),
}
_VERDICTS = {word: verdict for verdict, words in _WORDS.items() for word in words}
_CONFIRMING = {"match": "yes", "miss": "no"}
"""For each kind of pair, the verdict that bears cellday out."""
_CLAIMS = {"match": "matches are one event", "miss": "misses are real"}
_COLUMNS = ("kind", "verdict", "comment", "system", "rule", "source_row")


def _rows(path: Path) -> Iterator[dict[str, Any]]:
    for batch in read_records(path, headers=_COLUMNS):
        names = {fold_type(name).replace(" ", "_"): name for name in batch.schema.names}
        for name in ("kind", "verdict"):
            if name not in names:
                raise InputError(
                    f"{path} has no column '{name}'. Give a sheet that `cellday "
                    "review` wrote, with its header."
                )
        found = [name for name in _COLUMNS if name in names]
        chosen = batch.select([names[name] for name in found])
        yield from chosen.rename_columns(found).to_pylist()


def is_blank_sheet(path: Path) -> bool:
    """Whether the file has no rows, or is a sheet in which nobody has written yet."""
    try:
        return not any(row["verdict"] or row.get("comment") for row in _rows(path))
    except InputError:
        return False


def tally(path: Path) -> list[dict[str, Any]]:
    """For each system, rule and kind: the share of verdicts that bear cellday out."""
    groups: dict[tuple[str, str, str], Counter[str]] = {}
    for row in _rows(path):
        kind, word = (fold_type(row[name] or "") for name in ("kind", "verdict"))
        where = f"{path}, row {row['source_row']}"
        if kind not in _CONFIRMING:
            if word:
                raise InputError(f"{where}: the kind should be match or miss.")
            continue
        if word not in _VERDICTS:
            raise InputError(
                f"{where}: the verdict {row['verdict'][:40]!r} is not clear. Are the "
                "two records one event? Write yes, no or unsure."
            )
        group = row.get("system") or "", row.get("rule") or "", kind
        groups.setdefault(group, Counter())[_VERDICTS[word]] += 1
    if not any(counts["yes"] + counts["no"] for counts in groups.values()):
        raise InputError(f"{path} has no verdict yet. Write yes or no under `verdict`.")
    return [_share(*group, counts) for group, counts in sorted(groups.items())]


def _share(system: str, rule: str, kind: str, counts: Counter[str]) -> dict[str, Any]:
    judged, confirmed = counts["yes"] + counts["no"], counts[_CONFIRMING[kind]]
    low = high = None
    if judged:
        # Wilson's interval keeps a width when every verdict is the same.
        low, high = binomtest(confirmed, judged).proportion_ci(method="wilson")
    return {
        "system": system,
        "rule": rule,
        "kind": kind,
        "judged_count": judged,
        "confirmed_count": confirmed,
        "low": low,
        "high": high,
        "unsure_count": counts["unsure"],
        "blank_count": counts["blank"],
    }


def describe(shares: list[dict[str, Any]]) -> str:
    """`tally` in words."""
    lines: list[str] = []
    for row in shares:
        heading = f"{row['system']!r} under the rule {row['rule']!r}"
        if row["system"] and heading not in lines:
            lines.append(heading)
        judged, confirmed = row["judged_count"], row["confirmed_count"]
        line = f"No {row['kind']} has been judged."
        if judged:
            line = (
                f"{confirmed:,} of {judged:,} {_CLAIMS[row['kind']]}: "
                f"{confirmed / judged:.1%} (95% interval {row['low']:.1%} to "
                f"{row['high']:.1%})."
            )
        left = [(row[f"{why}_count"], why) for why in ("unsure", "blank")]
        if listed := ", ".join(f"{count:,} {why}" for count, why in left if count):
            line += f" Left out: {listed}."
        lines.append(line)
    return "\n".join(lines)
