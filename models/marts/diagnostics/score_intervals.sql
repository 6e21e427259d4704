select
    system,
    metric,
    rule,
    estimate,
    low,
    high
from {{ ref('int_intervals') }}
where other_system is null
