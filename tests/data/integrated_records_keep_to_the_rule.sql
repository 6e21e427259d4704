{{ config(tags=['integration']) }}

with records as (
    select
        integrated_key,
        event_key,
        source,
        event_date,
        greatest(event_date, end_date) as last_date,
        {{ xyz('latitude', 'longitude') }}
    from {{ ref('integrated_records') }}
)

select one.integrated_key
from records as one
inner join records as other
    on one.integrated_key = other.integrated_key and one.event_key <> other.event_key
cross join {{ ref('integration') }} as settings
where
    one.source = other.source
    or other.event_date > one.last_date + settings.days
    or list_distance([one.x, one.y, one.z], [other.x, other.y, other.z])
    > settings.km + 1e-6
