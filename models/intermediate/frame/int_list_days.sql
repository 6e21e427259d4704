select
    dataset_key,
    event_date,
    sum(event_count) as event_count
from (
    select
        0 as dataset_key,
        event_date,
        event_count
    from {{ ref('int_gold_counts') }}
    union all
    select
        dataset_key,
        event_date,
        1 as event_count
    from {{ ref('int_kept_rows') }}
    where dataset_key > 0 and event_date is not null
) as dated_rows
group by dataset_key, event_date
