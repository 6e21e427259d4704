"""What the page says of each system: causes, groups, agreement, timing, threshold."""

from typing import Any

from cellday.display.queries import Record, grouped, records
from cellday.reading.event_table import TEXT_FIELDS
from cellday.report.queries import REPORT_SQL
from cellday.report.timing import timing_of
from cellday.results import Results
from cellday.study import Study
from cellday.study.schema import DIMENSIONS

MOST_GROUP_ROWS = 600
"""For each dimension, over all systems."""
FEWEST_GROUPS = 8
FEWEST_PRIVATE_EVENTS = 5
"""The name of a smaller group would say too much about a private gold list."""
_SIZE_CLASSES = ("town_population", "deaths", "span")


def hidden_dimensions(settings: Study) -> list[str]:
    """The page never has an event's text or URL. Nor, if the gold list is private, the
    values of any other column under `group_by`, which may hold towns or names."""
    own = () if settings.report.events else set(settings.group_by) - set(DIMENSIONS)
    return [*TEXT_FIELDS, *own]


def details_of(
    results: Results,
    study: Record,
    rows: list[Record],
    is_private: bool,
    hidden: list[str],
) -> list[Record]:
    """These rows of the standings, each with its rows of the other tables."""
    rule = rows[0]["rule"]
    fewest = FEWEST_PRIVATE_EVENTS if is_private else 0
    groups = REPORT_SQL.records(
        results,
        "groups",
        rule=rule,
        systems=[row["system"] for row in rows],
        most=max(FEWEST_GROUPS, MOST_GROUP_ROWS // len(rows)),
        fewest=fewest,
        hidden=hidden,
    )
    found = {
        "groups": groups,
        "causes": REPORT_SQL.records(results, "causes", rule=rule),
        "confusion": REPORT_SQL.records(results, "confusion", rule=rule, fewest=fewest),
        "rules": records(results, "match_scores"),
        "agreement": records(results, "pair_agreement"),
        "cell_days": records(results, "cell_day_scores"),
        "lags": records(results, "lag_scores"),
        "thresholds": records(results, "threshold_scores"),
    }
    by_system = {key: grouped(table, "system") for key, table in found.items()}
    details = []
    for row in rows:
        own: dict[str, Any] = {
            key: table.get(row["system"], []) for key, table in by_system.items()
        }
        (own["cell_days"],) = own["cell_days"]
        own["timing"] = timing_of(own["lags"], own["cell_days"], study["step_count"])
        own["groups"] = _dimensions(own["groups"])
        own["rules"] = {each["rule"]: each for each in own["rules"]}
        (own["agreement"],) = grouped(own["agreement"], "rule")[rule]
        own["thresholds"].sort(key=lambda each: each["threshold"])
        own["thresholds"] = grouped(own["thresholds"], "days")
        details.append(row | own)
    return details


def _dimensions(groups: list[Record]) -> dict[str, list[Record]]:
    """Those that part the gold events at all, with size classes from the largest."""
    dimensions = {
        dimension: own
        for dimension, own in grouped(groups, "dimension").items()
        if sum(group["gold_count"] > 0 for group in own) > 1
    }
    for dimension in _SIZE_CLASSES:
        dimensions.get(dimension, []).sort(key=_least_size, reverse=True)
    return dimensions


def _least_size(group: Record) -> float:
    """From a class's name, such as `10,000 to 99,999` or `under 10,000`."""
    if group["name"] is None:
        return -3
    first = group["name"].split()[0].replace(",", "")
    return (
        int(first) if first.isdecimal() else {"under": 0, "outside": -1}.get(first, -2)
    )
