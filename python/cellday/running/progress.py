"""A progress bar on standard error, for runs that take long enough to need one."""

import sys
from typing import Any, Self

from tqdm import tqdm

_STAGES = {
    "stg_files": "reading files",
    "int_locations": "placing events",
    "int_repeats": "finding repeats",
    "int_area_cells": "drawing the area",
    "int_statuses": "gridding events",
    "cell_days": "counting cell-days",
    "int_match_links": "pairing events",
    "int_node_matches": "matching",
    "int_near_misses": "explaining misses",
    "int_group_matches": "matching by group",
    "int_source_pairs": "pairing records",
    "int_joined_records": "joining records",
    "score_intervals": "resampling",
}
_TERMINAL_DELAY_SECONDS = 1
_LOG_DELAY_SECONDS = 30


class Progress:
    """On a terminal the bar moves; in a log it is written now and then."""

    def __init__(self, is_hidden: bool) -> None:
        is_terminal = sys.stderr.isatty()
        self._bar = tqdm(
            desc="starting",
            bar_format="{desc:<25} {bar:30} {n_fmt}/{total_fmt} tables, {elapsed}",
            delay=_TERMINAL_DELAY_SECONDS if is_terminal else _LOG_DELAY_SECONDS,
            mininterval=0.1 if is_terminal else _LOG_DELAY_SECONDS,
            miniters=0,
            leave=False,
            disable=is_hidden,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def on_event(self, event: Any) -> None:
        if event.info.name == "LogStartLine":
            self._bar.total = event.data.total
            if stage := _STAGES.get(event.data.node_info.node_name):
                self._bar.set_description_str(stage, refresh=False)
            self._bar.update(0)
        elif event.info.name == "LogModelResult":
            self._bar.update()
