select matches.gold_event_key
from {{ ref('matches') }} as matches
inner join {{ ref('rules') }} as rules on matches.rule = rules.rule
inner join {{ ref('events') }} as gold on matches.gold_event_key = gold.event_key
where
    matches.score < rules.threshold - 1e-9
    or matches.day_gap > rules.days
    or matches.distance_km > 1e-6 + rules.km * case
        when rules.kind <> 'same_event' then 1
        when gold.precision = 'admin2' then 2
        when gold.precision in ('admin1', 'country') then 6
        else 1
    end
