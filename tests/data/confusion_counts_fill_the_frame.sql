select scores.system
from {{ ref('cell_day_scores') }} as scores
cross join {{ ref('study') }} as study
where
    scores.tp + scores.fp + scores.fn + scores.tn <> study.cell_count * study.step_count
    or scores.tn < 0
