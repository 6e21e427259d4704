"""Who leads, and how much the data lets the page say about it."""

import math
from dataclasses import dataclass
from typing import Literal

from cellday.display.queries import Record, grouped, records
from cellday.report.queries import REPORT_SQL
from cellday.results import Results
from cellday.results.luck import FEWEST_EVENTS, floors
from cellday.results.notes import gold_placed

Claim = Literal[
    "nothing_scored",
    "gold_unplaced",
    "no_match",
    "too_few",
    "tie",
    "luck",
    "alone",
    "open",
    "no_interval",
    "clear",
]


@dataclass(frozen=True)
class Standings:
    rows: list[Record]
    """The leaderboard's rows with their counts and chance. Each has its `intervals` by
    measure, its `floors` by rival and, below the first, the leader's `lead` over it."""
    placed_gold_count: int
    gold_row_count: int
    """Those that would be scored if all had a place."""

    @property
    def leader(self) -> Record:
        return self.rows[0]

    @property
    def others(self) -> list[Record]:
        """A lead over a system that had nothing scored says nothing."""
        return [row for row in self.rows[1:] if row["scored_count"]]

    @property
    def tied(self) -> list[Record]:
        best = self.leader["match_f1"] or 0
        return [row for row in self.others if math.isclose(row["match_f1"], best)]

    @property
    def rivals(self) -> list[Record]:
        """The systems whose paired interval with the leader holds zero."""
        return [
            row
            for row in self.others
            if row["lead"]["low"] is not None and row["lead"]["low"] <= 0
        ]

    @property
    def claim(self) -> Claim:
        """The first that holds, from the least that can be said to the most."""
        leader, others = self.leader, self.others
        verdicts = [floor.verdict for floor in leader["floors"].values()]
        claims: dict[Claim, object] = {
            "nothing_scored": not any(row["scored_count"] for row in self.rows),
            "gold_unplaced": 2 * self.placed_gold_count < self.gold_row_count,
            "no_match": not leader["match_count"],
            "too_few": leader["gold_count"] < FEWEST_EVENTS,
            "tie": self.tied,
            "luck": "no better" in verdicts,
            "alone": not others,
            "open": self.rivals,
            "no_interval": any(row["lead"]["low"] is None for row in others),
        }
        return next((claim for claim, holds in claims.items() if holds), "clear")


def standings_of(results: Results) -> Standings:
    rows = REPORT_SQL.records(results, "standings")
    intervals = grouped(records(results, "score_intervals"), "system")
    leads = REPORT_SQL.records(results, "leads", leader=rows[0]["system"])
    lead_over = {lead["system"]: lead for lead in leads}
    every_floor = floors(results)
    for row in rows:
        row["lead"] = lead_over.get(row["system"])
        row["intervals"] = {
            found["metric"]: found
            for found in intervals[row["system"]]
            if found["low"] is not None
        }
        row["floors"] = {
            floor.rival: floor for floor in every_floor if floor.system == row["system"]
        }
    return Standings(rows, *gold_placed(results))
