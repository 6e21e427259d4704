-- $records is `events` or `integrated_records`. The first release kept fewer fields.
with all_fields as (
    select * from query_table($records)
    union all by name
    select
        cast(null as varchar) as source,
        cast(null as varchar) as subtype,
        cast(null as varchar) as actor,
        cast(null as varchar) as target,
        cast(null as bigint) as deaths
    where false
),

records as (
    select
        *,
        nullif(concat_ws(', ', city, admin2, admin1, country), '') as place,
        nullif(end_date, event_date) as last_date
    from all_fields
)

select
    pairs.kind,
    'Are these one event?' as question,
    cast(null as varchar) as verdict,
    cast(null as varchar) as comment,
    round(pairs.distance_km, 1) as distance_km,
    pairs.day_gap,
    one.source as first_source,
    other.source as second_source,
    one.event_date as first_date,
    other.event_date as second_date,
    one.place as first_place,
    other.place as second_place,
    one.type as first_type,
    other.type as second_type,
    one.actor as first_actor,
    other.actor as second_actor,
    one.target as first_target,
    other.target as second_target,
    one.deaths as first_deaths,
    other.deaths as second_deaths,
    one.text as first_text,
    other.text as second_text,
    one.url as first_url,
    other.url as second_url,
    one.subtype as first_subtype,
    other.subtype as second_subtype,
    one.last_date as first_end_date,
    other.last_date as second_end_date,
    one.precision as first_precision,
    other.precision as second_precision,
    one.latitude as first_latitude,
    other.latitude as second_latitude,
    one.longitude as first_longitude,
    other.longitude as second_longitude,
    one.event_id as first_id,
    other.event_id as second_id,
    one.source_row as first_row,
    other.source_row as second_row,
    pairs.first_key as first_event_key,
    pairs.second_key as second_event_key,
    pairs.* exclude (  -- noqa: AM04
        kind, distance_km, day_gap, first_key, second_key, position
    )
from pairs
inner join records as one on pairs.first_key = one.event_key
left join records as other on pairs.second_key = other.event_key
order by pairs.position
