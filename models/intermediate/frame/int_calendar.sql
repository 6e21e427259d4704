with days as (
    select
        cast(unnest(generate_series(start_date, end_date, interval 1 day)) as date)
            as event_date
    from {{ ref('int_period') }}
),

steps as (
    select
        days.event_date,
        -- A week starts on Monday.
        cast(date_trunc(settings.time_unit, days.event_date) as date) as step_date
    from days
    cross join {{ ref('stg_study') }} as settings
)

select
    event_date,
    step_date,
    dense_rank() over (order by step_date) - 1 as step
from steps
order by event_date
