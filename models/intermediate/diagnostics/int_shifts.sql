with days as (
    select
        {{ day_number('start_date') }} as first_day,
        {{ day_number('end_date') }} as last_day,
        last_day - first_day + 1 as day_count
    from {{ ref('int_period') }}
),

-- Whole weeks, so that weekends stay weekends, near each fifth of the period.
shifts as (
    select distinct
        days.*,
        7 * cast(floor(fifths.fifth * days.day_count / 35 + 0.5) as int) as shift_days
    from days
    cross join range(1, 5) as fifths (fifth)
    where shift_days between 7 and days.day_count - 7
)

select
    shift_days,
    first_day,
    last_day - shift_days as last_day,
    shift_days as moved_days
from shifts
union all
-- The last days wrap round to the start.
select
    shift_days,
    last_day - shift_days + 1 as first_day,
    last_day,
    shift_days - day_count as moved_days
from shifts
