with settings as (
    select * from {{ ref('stg_study') }}
),

frame as (
    select * from {{ ref('int_area') }}
),

dates as (
    select * from {{ ref('int_period') }}
),

days as (
    select
        count(*) as day_count,
        max(step) + 1 as step_count
    from {{ ref('int_calendar') }}
),

cells as (
    select count(*) as cell_count from {{ ref('grid_cells') }}
)

select
    settings.title,
    dates.start_date,
    dates.end_date,
    days.day_count,
    dates.time_unit,
    days.step_count,
    frame.area,
    frame.countries_left_out,
    frame.cell_degrees,
    frame.zones,
    cells.cell_count,
    settings.cellday_version,
    1 as format_version,
    settings.settings
from settings
cross join frame
cross join dates
cross join days
cross join cells
