select
    dataset,
    status,
    type,
    count(*) as row_count,
    min(event_date) as first_date,
    max(event_date) as last_date
from {{ ref('events') }}
group by dataset, status, type
