{{ config(materialized='ephemeral') }}

with kept_rows as (
    select * from {{ ref('int_kept_rows') }}
),

files as (
    select * from {{ ref('stg_files') }}
),

settings as (
    select cell_degrees from {{ ref('stg_study') }}
),

places as (
    select
        placed.*,
        {%- for column in location_columns() + ['dataset_key'] %}
            locations.{{ column }} as given_{{ column }},
        {%- endfor %}
        cast(case
            when settings.cell_degrees is null then zones.gid
            when placed.latitude is not null
                then {{ cell_id(
                    'placed.latitude', 'placed.longitude', 'settings.cell_degrees'
                ) }}
        end as bigint) as gid
    from {{ ref('int_places') }} as placed
    inner join {{ ref('int_locations') }} as locations
        on placed.place_key = locations.place_key
    left join {{ ref('int_place_zones') }} as zones
        on placed.place_key = zones.place_key
    cross join settings
),

repeated_records as (
    select * from {{ ref('int_repeated_records') }}
)

select
    kept_rows.event_key,
    kept_rows.dataset_key,
    kept_rows.list_key,
    kept_rows.event_id,
    kept_rows.event_date,
    kept_rows.end_date,
    kept_rows.date_slack_days,
    kept_rows.list_type_key,
    kept_rows.type,
    kept_rows.family,
    {%- for field in carried_fields() %}
        kept_rows.{{ field }},
    {%- endfor %}
    kept_rows.has_bad_coordinates,
    places.place_key,
    places.latitude,
    places.longitude,
    places.precision,
    places.country,
    places.named_country,
    places.point_country,
    places.gid,
    places.town_id,
    coalesce(kept_rows.city, places.city) as city,
    coalesce(kept_rows.admin1, places.admin1) as admin1,
    kept_rows.city is not null as names_city,
    coalesce(
        kept_rows.city,
        kept_rows.admin2,
        kept_rows.admin1,
        kept_rows.country,
        kept_rows.place
    ) is not null as has_place_name,
    coalesce(places.precision_rank > files.coarsest_precision, false) as is_too_coarse,
    repeated_records.duplicate_of as repeated_record_key
from kept_rows
inner join files on kept_rows.file_key = files.file_key
inner join places on {{ same_location('kept_rows', 'places') }}
left join repeated_records on kept_rows.event_key = repeated_records.event_key
