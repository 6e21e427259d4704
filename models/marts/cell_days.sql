with events as (
    select * from {{ ref('events') }}
    where status = 'scored'
),

new_datasets as (
    select * from {{ ref('stg_datasets') }}
    where is_new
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
inner join new_datasets on events.dataset = new_datasets.dataset
inner join calendar on events.event_date = calendar.event_date
group by events.dataset, events.gid, calendar.step_date
