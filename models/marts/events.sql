with placed_rows as (
    select * from {{ ref('int_placed_rows') }}
    where {{ is_of_new_dataset() }}
),

repeats as (
    select
        event_key,
        duplicate_of
    from {{ ref('int_repeats') }}
),

frame as (
    select * from {{ ref('int_period') }}
),

cells as (
    select gid from {{ ref('grid_cells') }}
)

select
    placed_rows.event_key,
    placed_rows.dataset,
    placed_rows.source_list,
    placed_rows.source_file,
    placed_rows.source_row,
    placed_rows.event_id,
    placed_rows.event_date,
    placed_rows.end_date,
    placed_rows.city,
    placed_rows.admin2,
    placed_rows.admin1,
    placed_rows.country,
    placed_rows.type,
    placed_rows.latitude,
    placed_rows.longitude,
    placed_rows.precision,
    placed_rows.town_population,
    placed_rows.gid,
    placed_rows.text,
    placed_rows.url,
    placed_rows.place_key,
    coalesce(placed_rows.repeated_record_key, repeats.duplicate_of) as duplicate_of,
    case
        when coalesce(placed_rows.repeated_record_key, repeats.duplicate_of) is not null
            then 'duplicate'
        when placed_rows.event_date is null then 'bad_date'
        when placed_rows.event_date not between frame.start_date and frame.end_date
            then 'outside_period'
        when placed_rows.has_bad_coordinates then 'bad_coordinates'
        when placed_rows.latitude is null and not placed_rows.has_place_name
            then 'no_location'
        when placed_rows.latitude is null then 'place_not_found'
        when cells.gid is null or placed_rows.is_abroad then 'outside_area'
        else 'scored'
    end as status
from placed_rows
cross join frame
left join repeats on placed_rows.event_key = repeats.event_key
left join cells on placed_rows.gid = cells.gid
where not placed_rows.is_too_coarse
