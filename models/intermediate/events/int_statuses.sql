with placed_rows as (
    select * from {{ ref('int_placed_rows') }}
),

repeats as (
    select * from {{ ref('int_repeats') }}
),

dates as (
    select * from {{ ref('int_period') }}
),

cells as (
    select * from {{ ref('int_area_cells') }}
),

countries as (
    select * from {{ ref('int_area_countries') }}
    where is_whole
),

area as (
    select count(*) > 0 as is_of_countries from countries
)

select
    placed_rows.event_key,
    placed_rows.dataset_key,
    placed_rows.list_type_key,
    placed_rows.place_key,
    placed_rows.event_date,
    placed_rows.end_date,
    placed_rows.date_slack_days,
    placed_rows.gid,
    coalesce(placed_rows.repeated_record_key, repeats.duplicate_of) as duplicate_of,
    case
        when placed_rows.is_too_coarse then 'filtered'
        when coalesce(placed_rows.repeated_record_key, repeats.duplicate_of) is not null
            then 'duplicate'
        when placed_rows.event_date is null then 'bad_date'
        when placed_rows.event_date not between dates.start_date and dates.end_date
            then 'outside_period'
        when placed_rows.has_bad_coordinates then 'bad_coordinates'
        when placed_rows.latitude is null and not placed_rows.has_place_name
            then 'no_location'
        when placed_rows.latitude is null then 'place_not_found'
        when cells.gid is null then 'outside_area'
        when
            area.is_of_countries
            and placed_rows.named_country is not null
            and named.country is null
            and not cells.is_brought
            then 'outside_area'
        else 'scored'
    end as status
from placed_rows
cross join dates
cross join area
left join repeats on placed_rows.event_key = repeats.event_key
left join cells on placed_rows.gid = cells.gid
left join countries as named on placed_rows.named_country = named.country
