select
    dataset,
    min(event_date) as first_date,
    max(event_date) as last_date
from events
where status = 'scored'
group by dataset
