select
    matches.system,
    matches.rule,
    gold.type as gold_type,
    own.type as system_type,
    count(*) as pair_count
from {{ ref('matches') }} as matches
inner join {{ ref('events') }} as own on matches.system_event_key = own.event_key
inner join {{ ref('events') }} as gold on matches.gold_event_key = gold.event_key
group by matches.system, matches.rule, gold.type, own.type
