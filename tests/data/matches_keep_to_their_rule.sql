select matches.gold_event_key
from {{ ref('matches') }} as matches
inner join {{ ref('stg_rules') }} as rules on matches.rule = rules.rule
where
    matches.score < rules.threshold - 1e-9
    or matches.distance_km > rules.km + 1e-6
    or matches.day_gap > rules.days
