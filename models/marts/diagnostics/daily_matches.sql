with matches as (
    select * from {{ ref('matches') }}
),

calendar as (
    select * from {{ ref('int_calendar') }}
)

select
    matches.system,
    matches.rule,
    calendar.step,
    count(*) as match_count
from matches
inner join calendar on matches.counted_date = calendar.event_date
group by matches.system, matches.rule, calendar.step
