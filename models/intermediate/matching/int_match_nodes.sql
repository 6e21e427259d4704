with timed_events as (
    {{ timed_events() }}
),

places as (
    select * from {{ ref('int_places') }}
),

types as (
    select * from {{ ref('int_type_codes') }}
),

nodes as (
    select
        {{ node_columns() | join(', ') }},
        min(dataset_key) as dataset_key,
        min(dataset_key) > 0 as is_system,
        min(event_key) as first_event_key,
        count(*) as event_count
    from timed_events
    group by {{ node_columns() | join(', ') }}
    -- By day for the search in macros/links.sql, and with the gold list's apart.
    order by is_system, first_day
)

select
    nodes.timing,
    -- Unique by itself: the join optimizer may pair two large tables on `timing` alone.
    8 * nodes.first_event_key + case nodes.timing
        when 'undated' then 0
        when 'dated' then 1
        when 'spans' then 2
        when 'gold_spans' then 3
        else 4
    end as node_key,
    nodes.first_event_key,
    nodes.dataset_key,
    nodes.list_type_key,
    nodes.place_key,
    nodes.first_day,
    nodes.last_day,
    nodes.deaths,
    nodes.actor_code,
    nodes.own_key,
    nodes.event_count,
    types.type_code,
    {{ type_pole('types.type') }} as type_pole,
    case
        when nodes.dataset_key > 0 then 0
        when places.precision = 'admin2' then 1
        when places.precision in ('admin1', 'country') then 2
        else 0
    end as vagueness,
    {%- for unit in ['admin1', 'admin2'] %}
        places.named_{{ unit }}_code as {{ unit }}_name_code,
        places.point_{{ unit }}_code as {{ unit }}_unit_code,
    {%- endfor %}
    places.x,
    places.y,
    places.z
from nodes
inner join places on nodes.place_key = places.place_key
inner join types on nodes.list_type_key = types.list_type_key
