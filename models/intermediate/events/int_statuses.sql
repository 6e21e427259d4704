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
),

barred_families as (
    select * from {{ ref('int_scope') }}
),

area as (
    select coalesce(bool_or(is_whole), false) as is_of_countries from countries
),

judged_rows as (
    select
        placed_rows.*,
        coalesce(placed_rows.repeated_record_key, repeats.duplicate_of) as duplicate_of,
        placed_rows.event_date between dates.start_date and dates.end_date
            as is_in_period,
        placed_rows.named_country is not null and named.country is null
            as names_other_country,
        case
            when cells.gid is null then false
            -- Publishers disagree on labels, so a label never excludes a point in the
            -- area's countries, or in a cell that a gold event brought.
            when not area.is_of_countries or cells.is_brought then true
            when around.country is not null then true
            -- A border cell also holds some of the neighbour.
            else placed_rows.named_country is null or named.country is not null
        end as is_in_area,
        placed_rows.dataset_key = 0
        or barred_families.family is null
        or coalesce(
            placed_rows.latitude
            between barred_families.lone_south and barred_families.lone_north
            and placed_rows.longitude
            between barred_families.lone_west and barred_families.lone_east
            and placed_rows.event_date
            between barred_families.lone_start_date and barred_families.lone_end_date,
            false
        ) as is_in_scope
    from placed_rows
    cross join dates
    cross join area
    left join repeats on placed_rows.event_key = repeats.event_key
    left join cells on placed_rows.gid = cells.gid
    left join countries as named on placed_rows.named_country = named.country
    left join countries as around on placed_rows.point_country = around.country
    left join barred_families on placed_rows.family = barred_families.family
)

select
    event_key,
    dataset_key,
    list_type_key,
    place_key,
    event_date,
    end_date,
    date_slack_days,
    gid,
    duplicate_of,
    is_in_scope,
    deaths,
    confidence,
    {{ text_code(folded('actor')) }} as actor_code,
    case
        when is_too_coarse then 'filtered'
        when duplicate_of is not null then 'duplicate'
        when event_date is null then 'bad_date'
        when not is_in_period then 'outside_period'
        -- Wherever it was, it was not here, so it is not an unplaced row.
        when latitude is null and names_other_country then 'outside_area'
        when has_bad_coordinates then 'bad_coordinates'
        when latitude is null and not has_place_name then 'no_location'
        when latitude is null then 'place_not_found'
        when not is_in_area then 'outside_area'
        when not is_in_scope then 'outside_scope'
        else 'scored'
    end as status
from judged_rows
