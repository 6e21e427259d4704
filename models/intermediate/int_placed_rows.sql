{{ config(materialized='ephemeral') }}

with files as (
    select * from {{ ref('stg_files') }}
),

event_rows as (
    select * from {{ ref('stg_rows') }}
    where event_key is not null
),

frame as (
    select cell_degrees from {{ ref('int_area') }}
),

places as (
    select
        placed.*,
        {%- for column in location_columns() %}
            locations.{{ column }} as given_{{ column }},
        {%- endfor %}
        cast(case
            when frame.cell_degrees is null then placed.zone_gid
            when placed.latitude is not null
                then {{ cell_id(
                    'placed.latitude', 'placed.longitude', 'round(180 / frame.cell_degrees)'
                ) }}
        end as bigint) as gid
    from {{ ref('int_places') }} as placed
    inner join {{ ref('int_locations') }} as locations
        on placed.place_key = locations.place_key
    cross join frame
),

-- Overlapping downloads: a publisher's record that came in several files of one list.
repeated_records as (
    select
        files.list_key,
        records.event_id,
        min(records.event_key) as first_event_key,
        min_by(coalesce(records.source_file, files.path), records.event_key)
            as first_file
    from {{ ref('stg_rows') }} as records
    inner join files on records.file_key = files.file_key
    where records.has_publisher_id and records.event_id is not null
    group by files.list_key, records.event_id
    having count(*) > 1
)

select
    event_rows.event_key,
    event_rows.dataset_key,
    files.dataset,
    files.list_key,
    files.source_list,
    coalesce(event_rows.source_file, files.path) as source_file,
    event_rows.source_row,
    event_rows.event_id,
    event_rows.event_date,
    event_rows.end_date,
    event_rows.type,
    event_rows.text,
    event_rows.url,
    event_rows.has_bad_coordinates,
    places.place_key,
    places.latitude,
    places.longitude,
    places.precision,
    places.country,
    places.gid,
    places.is_abroad,
    places.town_id,
    places.town_population,
    {%- for column in ['city', 'admin2', 'admin1'] %}
        coalesce(event_rows.{{ column }}, places.{{ column }}) as {{ column }},
    {%- endfor %}
    event_rows.city is not null as names_city,
    coalesce(
        event_rows.city,
        event_rows.admin2,
        event_rows.admin1,
        event_rows.country,
        event_rows.place
    ) is not null as has_place_name,
    coalesce(places.precision_rank > files.coarsest_precision, false) as is_too_coarse,
    case
        when coalesce(event_rows.source_file, files.path) <> repeated_records.first_file
            then repeated_records.first_event_key
    end as repeated_record_key
from event_rows
inner join files on event_rows.file_key = files.file_key
inner join places on {{ same_location('event_rows', 'places') }}
left join repeated_records
    on
        files.list_key = repeated_records.list_key
        and event_rows.event_id = repeated_records.event_id
