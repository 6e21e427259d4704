select
    source,
    status,
    count(*) as record_count,
    arg_min(source_row, event_key) as source_row,
    arg_min(unlisted_value, event_key) filter (where status = 'not_in_taxonomy')
        as unlisted_value
from integrated_records
where status not in ('compared', 'duplicate')
group by source, status
order by source, status
