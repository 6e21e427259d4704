"""Whether a system does better than luck."""

from dataclasses import dataclass
from typing import Literal

import pandas as pd

from cellday.results.tables import ResultTables

FEWEST_EVENTS = 20
"""With fewer, one event moves a share by over five points, so nothing is claimed."""

LEAST_LEAD = 0.01
"""A lead in F1 below this is none, however narrow the interval."""

Verdict = Literal["no better", "not clearly better", "better"]


@dataclass(frozen=True)
class Floor:
    """A system's F1 under the first rule, beside that of a list that knows nothing."""

    system: str
    rival: str
    """`chance` or `largest_towns`."""
    f1: float
    rival_f1: float
    low: float
    """The lower end of the system's interval; NaN if it has none."""

    @property
    def verdict(self) -> Verdict:
        if self.f1 < self.rival_f1 + LEAST_LEAD:
            return "no better"
        return "not clearly better" if self.low <= self.rival_f1 else "better"

    @property
    def sentence(self) -> str:
        rival = {
            "chance": "its own list with the dates shifted",
            "largest_towns": "largest_towns, which reads no news",
        }[self.rival]
        return (
            f"{self.system} is {self.verdict} than {rival} "
            f"(F1 {self.f1:.3f} against {self.rival_f1:.3f})."
        )


def floors(results: ResultTables) -> list[Floor]:
    """For each system with a scored event, in the leaderboard's order."""
    if "chance_scores" not in results.table_names:
        return []
    board = results.leaderboard.query("scored_count > 0")
    chance = results.chance_scores.set_index(["system", "rule"])["f1"]
    towns = results.reference_scores.set_index("reference")["match_f1"]["largest_towns"]
    lows = results.score_intervals.query("metric == 'match_f1'").set_index("system")[
        "low"
    ]
    return [
        Floor(row.system, rival, row.match_f1, rival_f1, lows[row.system])
        for row in board.itertuples()
        for rival, rival_f1 in (
            ("chance", chance.get((row.system, row.rule))),
            ("largest_towns", towns),
        )
        if pd.notna(rival_f1)
    ]
