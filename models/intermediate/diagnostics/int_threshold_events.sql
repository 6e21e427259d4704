with rated_systems as (
    select distinct dataset_key from {{ ref('int_statuses') }}
    where dataset_key > 0 and status = 'scored' and confidence is not null
),

lists as (
    select dataset_key from rated_systems
    union
    select 0 as dataset_key from rated_systems
),

nodes as (
    select nodes.*
    from {{ ref('int_match_nodes') }} as nodes
    inner join {{ ref('stg_rules') }} as rules on nodes.timing = rules.timing
    inner join lists on nodes.dataset_key = lists.dataset_key
    where rules.rule_key = 1
),

node_events as (
    {{ events_of('nodes') }}
),

counted_rows as (
    select
        dataset_key,
        node_key,
        event_date,
        confidence
    from node_events
    union all
    select
        unplaced.dataset_key,
        null as node_key,
        unplaced.event_date,
        unplaced.confidence
    from {{ ref('int_unplaced_rows') }} as unplaced
    inner join rated_systems on unplaced.dataset_key = rated_systems.dataset_key
    where unplaced.is_counted
)

select
    counted_rows.dataset_key,
    counted_rows.node_key,
    counted_rows.confidence,
    counted_rows.event_date <= settings.tune_until as is_tuning,
    count(*) as row_count
from counted_rows
cross join {{ ref('stg_study') }} as settings
where {{ has_rows(ref('int_statuses'), 'confidence is not null') }}
group by all
