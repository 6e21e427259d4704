with types as (
    select
        dataset,
        type,
        count(*) as row_count,
        min(event_key) as event_key
    from events
    where status = 'outside_scope'
    group by dataset, type
)

select
    dataset,
    sum(row_count)::bigint as row_count,
    array_to_string(
        list_slice(list(type order by row_count desc, type asc), 1, $most), ', '
    )
    || if(count(*) > $most, ' and others', '') as types
from types
group by dataset
order by min(event_key)
