{%- set near_misses, all_nodes = ref('int_near_misses'), ref('int_match_nodes') -%}

with rules as (
    select * from {{ ref('stg_rules') }}
),

datasets as (
    select * from {{ ref('stg_datasets') }}
),

partly_matched as (
    select * from {{ all_nodes }}
    where node_key in (
        select near_misses.node_key from {{ near_misses }} as near_misses
        where near_misses.match_count > 0
    )
),

-- Numbering a node's events takes a sort, so it is done only where some are matched:
-- `matches` takes them from the first.
explained as (
    {%- for nodes, condition in [
        (all_nodes, 'near_misses.match_count = 0'),
        ('partly_matched', 'near_misses.match_count between 1 and node_events.position - 1'),
    ] %}
        {{ 'union all' if not loop.first }}
        select
            near_misses.*,
            node_events.event_key,
            node_events.event_date
        from {{ near_misses }} as near_misses
        inner join ({{ events_of(nodes) }}) as node_events  -- noqa: ST05
            on near_misses.node_key = node_events.node_key
        where {{ condition }}
    {%- endfor %}
)

select
    datasets.dataset as system,
    rules.rule,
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
inner join rules on explained.rule_key = rules.rule_key
inner join datasets on explained.dataset_key = datasets.dataset_key
left join {{ ref('int_statuses') }} as nearest
    on explained.nearest_event_key = nearest.event_key
