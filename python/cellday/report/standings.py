"""Who leads, and whom the leader cannot be told apart from."""

from dataclasses import dataclass
from typing import Literal

from cellday.report.queries import Record, ask, grouped, records
from cellday.results import Results

Certainty = Literal["no_match", "alone", "no_interval", "open", "clear"]


@dataclass(frozen=True)
class Standings:
    rows: list[Record]
    """The leaderboard's rows, each with its `intervals` by measure and, below the
    first, the leader's `lead` over it."""

    @property
    def leader(self) -> Record:
        return self.rows[0]

    @property
    def rivals(self) -> list[Record]:
        """The systems whose paired interval with the leader holds zero."""
        return [
            row
            for row in self.rows[1:]
            if row["lead"]["low"] is not None and row["lead"]["low"] <= 0
        ]

    @property
    def certainty(self) -> Certainty:
        if not self.leader["match_f1"]:
            return "no_match"
        if len(self.rows) == 1:
            return "alone"
        if self.rivals:
            return "open"
        if any(row["lead"]["low"] is None for row in self.rows[1:]):
            return "no_interval"
        return "clear"


def standings_of(results: Results) -> Standings:
    rows = records(results, "leaderboard")
    rows.sort(key=lambda row: (row["rank"], row["system"]))
    intervals = grouped(records(results, "score_intervals"), "system")
    leads = ask(results, "leads", leader=rows[0]["system"]).to_pylist()
    lead_over = {lead["system"]: lead for lead in leads}
    for row in rows:
        row["lead"] = lead_over.get(row["system"])
        row["intervals"] = {
            found["metric"]: found
            for found in intervals[row["system"]]
            if found["low"] is not None
        }
    return Standings(rows)
