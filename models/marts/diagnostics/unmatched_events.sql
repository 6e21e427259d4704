with near_misses as (
    select * from {{ ref('int_near_misses') }}
),

rules as (
    select * from {{ ref('stg_rules') }}
),

datasets as (
    select * from {{ ref('stg_datasets') }}
),

node_events as (
    {{ events_of(ref('int_match_nodes')) }}
)

select
    datasets.dataset as system,
    rules.rule,
    near_misses.side,
    node_events.event_key,
    near_misses.cause,
    near_misses.nearest_event_key,
    near_misses.distance_km,
    abs(
        {{ day_number('nearest.event_date') }}
        - {{ day_number('node_events.event_date') }}
    ) as day_gap
from near_misses
inner join rules on near_misses.rule_key = rules.rule_key
inner join datasets on near_misses.dataset_key = datasets.dataset_key
inner join node_events on near_misses.node_key = node_events.node_key
left join {{ ref('int_statuses') }} as nearest
    on near_misses.nearest_event_key = nearest.event_key
-- `matches` takes a node's events from the first.
where node_events.position > near_misses.match_count
