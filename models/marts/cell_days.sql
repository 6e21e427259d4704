with events as (
    select * from {{ ref('events') }}
    where status = 'scored'
),

calendar as (
    select * from {{ ref('int_calendar') }}
)

select
    events.dataset,
    events.gid,
    calendar.step_date as event_date,
    count(*) as event_count
from events
inner join calendar on events.event_date = calendar.event_date
group by events.dataset, events.gid, calendar.step_date
