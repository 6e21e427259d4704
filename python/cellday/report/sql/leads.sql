-- One system's matching F1 less each other's, whichever the study named first.
select
    if(system = $leader, other_system, system) as system,
    if(system = $leader, estimate, -estimate) as estimate,
    if(system = $leader, low, -high) as low,
    if(system = $leader, high, -low) as high
from score_differences
where metric = 'match_f1' and $leader in (system, other_system)
