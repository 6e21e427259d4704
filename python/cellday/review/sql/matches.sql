-- Ordering by a digest draws a seeded sample, of which a larger one is an extension.
select
    'match' as kind,
    system,
    rule,
    gold_event_key as first_key,
    system_event_key as second_key,
    distance_km,
    day_gap,
    cast(null as varchar) as cause
from matches
where system = coalesce($system, system) and rule = coalesce($rule, rule)
order by
    case when $size is not null then md5(concat($seed, ' ', gold_event_key)) end,
    system, rule, gold_event_key
limit $size
