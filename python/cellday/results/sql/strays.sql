select
    events.event_date,
    events.source_file,
    events.source_row
from events
cross join study
where
    events.dataset = 'gold'
    and events.status = 'outside_period'
    and if(events.event_date < study.start_date, $has_open_start, $has_open_end)
order by events.event_key
