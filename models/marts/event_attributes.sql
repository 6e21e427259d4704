with entries as (
    select
        event_key,
        unnest(map_entries(attributes)) as entry
    from {{ ref('stg_rows') }}
    where attributes is not null
)

select
    entries.event_key,
    struct_extract(entries.entry, 'key') as name,
    struct_extract(entries.entry, 'value') as value
from entries
inner join {{ ref('events') }} as events on entries.event_key = events.event_key
where value is not null
