with statuses as (
    select * from {{ ref('int_statuses') }}
    where status <> 'filtered'
),

kept_rows as (
    select * from {{ ref('int_kept_rows') }}
),

files as (
    select * from {{ ref('stg_files') }}
),

places as (
    select * from {{ ref('int_places') }}
)

select
    statuses.event_key,
    files.dataset,
    statuses.status,
    statuses.event_date,
    statuses.end_date,
    statuses.date_slack_days,
    kept_rows.type,
    {%- for column in ['city', 'admin2', 'admin1'] %}
        coalesce(kept_rows.{{ column }}, places.{{ column }}) as {{ column }},
    {%- endfor %}
    places.country,
    places.latitude,
    places.longitude,
    places.precision,
    statuses.gid,
    places.town_population,
    {%- for field in carried_fields() %}
        kept_rows.{{ field }},
    {%- endfor %}
    kept_rows.event_id,
    files.source_list,
    coalesce(kept_rows.source_file, files.path) as source_file,
    kept_rows.source_row,
    statuses.duplicate_of,
    statuses.place_key
from kept_rows
inner join statuses on kept_rows.event_key = statuses.event_key
inner join files on kept_rows.file_key = files.file_key
inner join places on statuses.place_key = places.place_key
