with node_events as (
    {{ events_of(ref('int_match_nodes')) }}
),

grouped_values as (
    select
        cells.*,
        statuses.dataset_key
    from {{ ref('int_event_fields') }} as cells
    inner join {{ ref('stg_fields') }} as wanted on cells.field = wanted.field
    inner join {{ ref('int_statuses') }} as statuses
        on cells.event_key = statuses.event_key
    where wanted.is_grouped and statuses.status = 'scored'
),

-- A column of free text would otherwise make a group of nearly every event.
list_values as (
    select
        dataset_key,
        field,
        folded_value,
        min(value) as value,
        row_number() over (
            partition by dataset_key, field order by count(*) desc, folded_value asc
        ) <= 100 as is_common
    from grouped_values
    group by dataset_key, field, folded_value
),

-- The gold list settles the values that it has, so no system moves another's groups.
value_groups as (
    select
        own.dataset_key,
        own.field,
        own.folded_value,
        case
            when coalesce(gold.is_common, own.is_common)
                then coalesce(gold.value, own.value)
            else '(other values)'
        end as group_name
    from list_values as own
    left join list_values as gold
        on
            gold.dataset_key = 0
            and own.field = gold.field
            and own.folded_value = gold.folded_value
),

named_groups as (
    select
        grouped_values.event_key,
        grouped_values.field as dimension,
        value_groups.group_name
    from grouped_values
    inner join value_groups
        on
            grouped_values.dataset_key = value_groups.dataset_key
            and grouped_values.field = value_groups.field
            and grouped_values.folded_value = value_groups.folded_value
    union all
    select
        event_key,
        'span' as dimension,
        case
            when end_date - event_date >= 31 then '32 days or more'
            when end_date - event_date >= 7 then '8 to 31 days'
            else '2 to 7 days'
        end as group_name
    from {{ ref('int_statuses') }}
    where end_date > event_date
    union all
    select
        event_key,
        'deaths' as dimension,
        case
            when deaths >= 100 then '100 or more'
            when deaths >= 25 then '25 to 99'
            when deaths >= 5 then '5 to 24'
            when deaths >= 1 then '1 to 4'
            else '0'
        end as group_name
    from {{ ref('int_statuses') }}
    where deaths is not null
)

select
    node_events.node_key,
    node_events.event_key,
    named_groups.dimension,
    named_groups.group_name
from node_events
inner join named_groups on node_events.event_key = named_groups.event_key
where
    {{ has_rows(ref('int_statuses'), 'end_date > event_date or deaths is not null') }}
    or {{ has_rows(ref('stg_fields'), 'is_grouped') }}
union all
-- Most events are in the same group, so that is stored once for each dimension.
select
    null as node_key,
    null as event_key,
    dimension,
    case dimension
        when 'span' then '1 day'
        when 'deaths' then '(unknown)'
        else '(blank)'
    end as group_name
from (
    select dimension from named_groups
    union
    select 'span' as dimension
) as dimensions
