select
    kept.event_key,
    kept.name,
    kept.value
from ({{ kept_values() }}) as kept
semi join {{ ref('integrated_records') }} as records
    on kept.event_key = records.event_key
where kept.value is not null
