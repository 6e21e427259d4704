select
    'miss' as kind,
    system,
    rule,
    event_key as first_key,
    nearest_event_key as second_key,
    distance_km,
    day_gap,
    cause
from unmatched_events
where system = $system and rule = $rule and side = 'gold'
order by md5(concat($seed, ' ', event_key))
limit $size
