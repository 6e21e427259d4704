with records as (
    select * from {{ ref('int_source_records') }}
    where status <> 'filtered'
),

joined as (
    select * from {{ ref('int_joined_records') }}
),

kept_rows as (
    select * from {{ ref('int_kept_rows') }}
),

files as (
    select * from {{ ref('stg_files') }}
),

places as (
    select * from {{ ref('int_places') }}
),

numbered as (
    select
        records.event_key,
        dense_rank() over (
            order by coalesce(joined.first_record_number, records.record_number)
        ) as integrated_key
    from records
    left join joined on records.record_number = joined.record_number
    where records.status <> 'duplicate'
)

select
    records.event_key,
    numbered.integrated_key,
    files.dataset as source,
    kept_rows.source_row,
    kept_rows.event_id,
    records.status,
    kept_rows.event_date,
    kept_rows.end_date,
    kept_rows.date_slack_days,
    kept_rows.type,
    -- Text that names no known place is still all that says where the record is.
    coalesce(
        kept_rows.city,
        places.city,
        case when places.latitude is null then kept_rows.place end
    ) as city,
    {%- for column in ['admin2', 'admin1'] %}
        coalesce(kept_rows.{{ column }}, places.{{ column }}) as {{ column }},
    {%- endfor %}
    coalesce(places.country, kept_rows.country) as country,
    places.latitude,
    places.longitude,
    places.precision,
    {%- for field in carried_fields() %}
        kept_rows.{{ field }},
    {%- endfor %}
    coalesce(kept_rows.source_file, files.path) as source_file,
    records.duplicate_of,
    records.unlisted_value
from records
inner join kept_rows on records.event_key = kept_rows.event_key
inner join files on kept_rows.file_key = files.file_key
inner join places on records.place_key = places.place_key
left join numbered on records.event_key = numbered.event_key
