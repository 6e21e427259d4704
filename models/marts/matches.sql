with node_matches as (
    select * from {{ ref('int_node_matches') }}
),

rules as (
    select * from {{ ref('stg_rules') }}
),

datasets as (
    select * from {{ ref('stg_datasets') }}
),

timed_events as (
    {{ timed_events() }}
),

matched_keys as (
    select system_node_key as node_key from node_matches
    union
    select gold_node_key as node_key from node_matches
),

nodes as (
    select int_match_nodes.*
    from {{ ref('int_match_nodes') }} as int_match_nodes
    inner join matched_keys on int_match_nodes.node_key = matched_keys.node_key
),

-- A node's events are interchangeable, so they are handed out in order.
seats as (
    select
        nodes.timing,
        nodes.node_key,
        timed_events.event_key,
        timed_events.event_date,
        row_number() over (
            partition by nodes.timing, nodes.node_key
            order by timed_events.event_date, timed_events.event_key
        ) as seat
    from timed_events
    inner join nodes on {{ in_node('timed_events', 'nodes') }}
),

pairs as (
    select
        node_matches.*,
        rules.rule,
        rules.timing,
        rules.kind,
        {{ distance_km('system_nodes', 'gold_nodes') }} as distance_km,
        {{ day_gap('system_nodes', 'gold_nodes') }} as day_gap,
        {% for field in match_fields() -%}
            case
                when system_nodes.{{ field }}_code = gold_nodes.{{ field }}_code then 1
                else 0
            end{{ ' +' if not loop.last }}
        {% endfor %} as agreeing_count,
        {{ each_integer('1', 'node_matches.match_count') }} as pair_number
    from node_matches
    inner join rules on node_matches.rule_key = rules.rule_key
    inner join nodes as system_nodes
        on
            rules.timing = system_nodes.timing
            and node_matches.system_node_key = system_nodes.node_key
    inner join nodes as gold_nodes
        on
            rules.timing = gold_nodes.timing
            and node_matches.gold_node_key = gold_nodes.node_key
)

select
    datasets.dataset as system,
    pairs.rule,
    system_seats.event_key as system_event_key,
    gold_seats.event_key as gold_event_key,
    pairs.distance_km,
    case
        when pairs.timing = 'undated'
            then abs(
                {{ day_number('system_seats.event_date') }}
                - {{ day_number('gold_seats.event_date') }}
            )
        else pairs.day_gap
    end as day_gap,
    case
        when pairs.kind = 'fractional'
            then (
                pairs.agreeing_count + 2
                - log10(least(greatest(pairs.distance_km, 10), 100))
            ) / 4
    end as score,
    case
        when pairs.is_system_scarce then system_seats.event_date
        else gold_seats.event_date
    end as counted_date
from pairs
inner join datasets on pairs.dataset_key = datasets.dataset_key
{%- for side in ['system', 'gold'] %}
    inner join seats as {{ side }}_seats
        on
            pairs.timing = {{ side }}_seats.timing
            and pairs.{{ side }}_node_key = {{ side }}_seats.node_key
            and pairs.{{ side }}_offset + pairs.pair_number = {{ side }}_seats.seat
{%- endfor %}
