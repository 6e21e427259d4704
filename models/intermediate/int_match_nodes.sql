with timed_events as (
    select * from {{ ref('int_timed_events') }}
    where is_new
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
        min(type_code) as type_code,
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
    nodes.type_code,
    places.admin1_code,
    places.admin2_code,
    places.x,
    places.y,
    places.z
from nodes
inner join places on nodes.place_key = places.place_key
