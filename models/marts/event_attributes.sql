select
    kept.event_key,
    kept.name,
    kept.value
from ({{ kept_values() }}) as kept
inner join {{ ref('events') }} as events on kept.event_key = events.event_key
where kept.value is not null
