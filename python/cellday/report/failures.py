"""Where each system fails: by cause, by group and under each rule."""

from cellday.display.queries import Record, grouped, records
from cellday.report.queries import REPORT_SQL
from cellday.results import Results

MOST_GROUPS = 8


def failures_of(results: Results, systems: list[str], rule: str) -> list[Record]:
    causes = grouped(REPORT_SQL.records(results, "causes", rule=rule), "system")
    found = REPORT_SQL.records(results, "groups", rule=rule, most=MOST_GROUPS)
    groups = grouped(found, "system")
    rules = grouped(records(results, "match_scores"), "system")
    cell_days = grouped(records(results, "cell_day_scores"), "system")
    failures = []
    for system in systems:
        own = grouped(groups.get(system, []), "dimension")
        own.get("town_population", []).sort(key=_least_population, reverse=True)
        by_rule = {row["rule"]: row for row in rules[system]}
        failures.append(
            {
                "system": system,
                "causes": causes.get(system, []),
                "groups": own,
                "rules": by_rule,
                "matching": by_rule[rule],
                "cell_days": cell_days[system][0],
            }
        )
    return failures


def _least_population(group: Record) -> int:
    """From a size class's name, such as `10,000 to 99,999` or `under 10,000`."""
    first = group["group_name"].split()[0].replace(",", "")
    return int(first) if first.isdecimal() else 0 if first == "under" else -1
