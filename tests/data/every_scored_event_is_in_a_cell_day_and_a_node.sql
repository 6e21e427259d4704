with totals as (
    select count(*) as event_count from {{ ref('events') }}
    where status = 'scored'
    union all
    select sum(event_count) from {{ ref('daily_cells') }}
    union all
    select sum(event_count) from {{ ref('int_match_nodes') }}
    group by timing
)

select max(event_count) - min(event_count) as lost_count
from totals
having max(event_count) <> min(event_count)
