with timed_events as (
    {{ timed_events() }}
),

places as (
    select * from {{ ref('int_places') }}
),

nodes as (
    select
        timing,
        list_type_key,
        place_key,
        first_day,
        last_day,
        min(dataset_key) as dataset_key,
        min(event_key) as node_key,
        count(*) as event_count
    from timed_events
    group by timing, list_type_key, place_key, first_day, last_day
)

select
    nodes.timing,
    nodes.node_key,
    nodes.dataset_key,
    nodes.list_type_key,
    nodes.place_key,
    nodes.first_day,
    nodes.last_day,
    nodes.event_count,
    types.type_code,
    places.admin1_code,
    places.admin2_code,
    places.x,
    places.y,
    places.z
from nodes
inner join places on nodes.place_key = places.place_key
inner join {{ ref('int_type_codes') }} as types
    on nodes.list_type_key = types.list_type_key
