"""Every score of every system, as observed and on resampled blocks of days."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from cellday.common.geometry import Floats
from cellday.measures.agreement import correlations, precision_recall
from cellday.measures.panels import CellPanel, cell_panels, daily_series
from cellday.study import GOLD

FEWEST_STEPS = 14
RESAMPLE_COUNT = 1000
SEED = 20200525
_VALUES_AT_ONCE = 1_000_000

Metric = tuple[str, str | None]
"""A measure's name, and its rule if it has one."""


def block_length(step_count: int) -> int:
    return round(math.sqrt(step_count))


def step_weights(step_count: int) -> Floats:
    """How often each step is drawn: once in row 0, then by circular block bootstrap."""
    length = block_length(step_count)
    shape = RESAMPLE_COUNT, math.ceil(step_count / length), 1
    starts = np.random.default_rng(SEED).integers(step_count, size=shape)
    drawn = (starts + np.arange(length)).reshape(RESAMPLE_COUNT, -1) % step_count
    counts = [np.bincount(row[:step_count], minlength=step_count) for row in drawn]
    return np.vstack([np.ones(step_count), *counts])


@dataclass(frozen=True)
class Evidence:
    """What each time step contributes to the scores."""

    cell_count: int
    systems: list[str]
    rules: list[str]
    daily_cells: pd.DataFrame
    count_pairs: pd.DataFrame
    daily_matches: pd.DataFrame

    @cached_property
    def step_count(self) -> int:
        return int(self.daily_cells["event_date"].nunique())

    @cached_property
    def panels(self) -> dict[str, CellPanel]:
        return cell_panels(
            self.systems, self.count_pairs, self.step_count, self.cell_count
        )

    @cached_property
    def resampled(self) -> dict[Metric, Floats]:
        """For each metric, a row for each system: its estimate, then its resamples."""
        steps = self.step_count
        weights = step_weights(steps) if steps >= FEWEST_STEPS else np.ones((1, steps))
        scores = list(self.scores(weights).values())
        return {
            metric: np.array([own[metric] for own in scores]) for metric in scores[0]
        }

    @cached_property
    def _totals(self) -> pd.DataFrame:
        columns = ["active_cell_count", "event_count", "unplaced_count"]
        return (
            self.daily_cells.groupby("dataset")[columns]
            .sum()
            .loc[[GOLD, *self.systems]]
        )

    def trial_counts(self, metric: Metric) -> Floats:
        """For each system, the days, cell-days or events that a measure is over."""
        name, rule = metric
        if name.startswith("daily"):
            return np.full(len(self.systems), self.step_count, float)
        if name == "cell_day_rmse":
            return np.full(len(self.systems), self.step_count * self.cell_count, float)
        cells, events, unplaced = self._totals.to_numpy(float).T
        gold, own = np.split(events + unplaced if rule else cells, [1])
        kind = name.removeprefix("cell_day_").removeprefix("match_").split("_")[0]
        shares = {"precision": 1, "recall": 0}.get(kind, 0.5)
        return shares * own + (1 - shares) * gold

    def scores(self, weights: Floats) -> dict[str, dict[Metric, Floats]]:
        """For each system and metric, one value for each row of `weights`."""
        gold_cells, system_cells = daily_series(self.daily_cells)
        gold_events, system_events = daily_series(self.daily_cells, "event_count")
        _, unplaced = daily_series(self.daily_cells, "unplaced_count")
        matched = {
            key: np.bincount(rows["step"], rows["match_count"], len(gold_cells))
            for key, rows in self.daily_matches.groupby(["system", "rule"])
        }
        none = np.zeros(len(gold_cells))

        def scored(system: str, part: Floats) -> dict[Metric, Floats]:
            daily = correlations(gold_cells, system_cells[system], part)
            cell_day = self.panels[system].scores(part)
            values: dict[Metric, Floats] = {
                (f"daily_{name}", None): value for name, value in daily.items()
            }
            for name in (*daily, "precision", "recall", "f1"):
                values[f"cell_day_{name}", None] = cell_day[name]
            for rule in self.rules:
                suffix = "" if rule == self.rules[0] else f"_{rule}"
                reported = system_events[system] + unplaced[system]
                counts = matched.get((system, rule), none), reported
                ratios = precision_recall(*(part @ c for c in (*counts, gold_events)))
                for name, value in ratios.items():
                    values[f"match_{name}{suffix}", rule] = value
            return values

        scores = {}
        for system, panel in self.panels.items():
            pieces = len(weights) * max(panel.cells.shape) // _VALUES_AT_ONCE + 1
            parts = [scored(system, part) for part in np.array_split(weights, pieces)]
            scores[system] = {
                metric: np.concatenate([part[metric] for part in parts])
                for metric in parts[0]
            }
        return scores
