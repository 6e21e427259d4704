with timed_events as (
    {{ timed_events() }}
),

nodes as (
    select * from {{ ref('int_match_nodes') }}
),

near_misses as (
    select * from {{ ref('int_near_misses') }}
),

rules as (
    select * from {{ ref('stg_rules') }}
),

datasets as (
    select * from {{ ref('stg_datasets') }}
),

events as (
    select * from {{ ref('events') }}
),

matches as (
    select * from {{ ref('matches') }}
),

matched_events as (
    select
        system,
        rule,
        system_event_key as event_key
    from matches
    union all
    select
        system,
        rule,
        gold_event_key as event_key
    from matches
),

explained as (
    select
        datasets.dataset as system,
        rules.rule,
        timed_events.event_key,
        timed_events.event_date,
        near_misses.cause,
        near_misses.nearest_event_key,
        near_misses.distance_km,
        case when nodes.dataset_key = 0 then 'gold' else 'system' end as side
    from near_misses
    inner join rules on near_misses.rule_key = rules.rule_key
    inner join datasets on near_misses.dataset_key = datasets.dataset_key
    inner join nodes
        on rules.timing = nodes.timing and near_misses.node_key = nodes.node_key
    inner join timed_events on {{ in_node('timed_events', 'nodes') }}
)

select
    explained.system,
    explained.rule,
    explained.side,
    explained.event_key,
    explained.cause,
    explained.nearest_event_key,
    explained.distance_km,
    abs(
        {{ day_number('nearest.event_date') }}
        - {{ day_number('explained.event_date') }}
    ) as day_gap
from explained
left join events as nearest on explained.nearest_event_key = nearest.event_key
where not exists (
    select 1 from matched_events
    where
        explained.system = matched_events.system
        and explained.rule = matched_events.rule
        and explained.event_key = matched_events.event_key
)
