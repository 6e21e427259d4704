"""Whether a system does worse than a baseline, for a regression gate."""

import pandas as pd

from cellday.errors import InputError
from cellday.measures.resampling import FEWEST_STEPS
from cellday.results.tables import ResultTables


def regressions(results: ResultTables, baseline: str) -> list[str]:
    """A sentence for each system whose paired interval of F1 lies below the baseline's.

    A lower score with no interval is an error, so that a gate never passes unjudged.
    """
    differences = results.score_differences.query("metric == 'match_f1'")
    worse, unjudged = [], []
    for row in differences.itertuples():
        if row.other_system == baseline:
            system, estimate, low, high = row.system, row.estimate, row.low, row.high
        elif row.system == baseline:
            system = row.other_system
            estimate, low, high = -row.estimate, -row.high, -row.low
        else:
            continue
        if high < 0:
            worse.append(
                f"{system!r} is worse than {baseline!r}: its F1 differs by "
                f"{estimate:.3f} (95% interval {low:.3f} to {high:.3f})."
            )
        elif pd.isna(high) and not estimate >= 0:
            unjudged.append(system)
    if unjudged and not worse:
        raise InputError(
            f"--fail-if-worse-than cannot judge {', '.join(map(repr, unjudged))}: the "
            f"F1 is not as high as that of {baseline!r}, and there is no interval. One "
            f"needs {FEWEST_STEPS} time steps, with events on most of them."
        )
    return worse
