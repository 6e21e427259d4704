with settings as (
    select * from {{ ref('stg_study') }}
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

countries as (
    select string_agg(country, ', ' order by country) as listed
    from {{ ref('int_area_countries') }}
    where is_whole
),

other_countries as (
    select
        string_agg(distinct gold.point_country, ', ' order by gold.point_country)
            as listed
    from {{ ref('int_gold_counts') }} as gold
    inner join {{ ref('int_calendar') }} as calendar
        on gold.event_date = calendar.event_date
    inner join {{ source('gazetteer', 'country_cells') }} as country_cells
        on
            gold.point_country = country_cells.country
            and gold.prio_gid = country_cells.gid
    where gold.point_country not in (
        select whole.country from {{ ref('int_area_countries') }} as whole
        where whole.is_whole
    )
),

cells as (
    select
        count(*) as cell_count,
        count(*) filter (where is_brought) as brought_cell_count
    from {{ ref('int_area_cells') }}
)

select
    settings.title,
    dates.start_date,
    dates.end_date,
    days.day_count,
    settings.time_unit,
    days.step_count,
    case
        when settings.stated_area is not null then settings.stated_area
        when settings.zones <> 'admin1' then 'all zones'
        else coalesce(countries.listed, 'where the gold events are')
    end as area,
    case
        when settings.stated_area is null and area <> 'all zones'
            then other_countries.listed
    end as countries_left_out,
    settings.cell_degrees,
    settings.zones,
    cells.cell_count,
    case when area = 'all zones' then 0 else cells.brought_cell_count end
        as brought_cell_count,
    settings.cellday_version,
    2 as format_version,
    settings.settings
from settings
cross join dates
cross join days
cross join countries
cross join other_countries
cross join cells
