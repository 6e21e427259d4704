select
    sources,
    capture_history,
    source_count,
    count(*) as event_count,
    count(*) filter (where is_compared) as compared_count
from {{ ref('integrated_events') }}
group by sources, capture_history, source_count
order by source_count desc, event_count desc, sources asc
