"""A file's check as text for the terminal."""

from cellday.reading.check import FileCheck


def render_check(check: FileCheck, limit: int | None = None) -> str:
    """The check as text, with at most `limit` problems listed."""
    rows = f"{check.row_count:,}"
    if check.filtered_count:
        rows += f", of which {check.filtered_count:,} filtered"
    if check.blank_count:
        rows += f" (and {check.blank_count:,} blank)"
    types = [f"{name!r} {count:,}" for name, count in check.type_counts.most_common(8)]
    if others := check.type_counts.most_common()[8:]:
        types.append(f"and {len(others):,} more")
    counts = [f"{count:,} {kind}" for kind, count in check.problem_counts.most_common()]
    facts = {
        "format": f"{check.format}: {'; '.join(check.read_as)}",
        "columns": ", ".join(f"{name} <- {own}" for name, own in check.columns.items()),
        "rows": rows,
        "dates": check.first_date and f"{check.first_date} to {check.last_date}",
        "types": ", ".join(types),
        "problems": ", ".join(counts) or "none",
    }
    lines = [str(check.path)]
    lines += [f"  {label:<9} {fact}" for label, fact in facts.items() if fact]
    listed = check.problems[:limit]
    for problem in listed:
        member = problem.source_file.removeprefix(str(check.path)).lstrip("/")
        where = f"{member}, row" if member else "row"
        value = f" {problem.value[:80]!r}" if problem.value else ""
        lines.append(
            f"    {where} {problem.source_row}: {problem.kind}{value}: {problem.cause}"
        )
    if unlisted := check.problem_counts.total() - len(listed):
        lines.append(f"    and {unlisted:,} more")
    return "\n".join(lines)
