with gold as (
    select * from {{ ref('int_statuses') }}
    where dataset_key = 0 and status = 'scored'
),

own_groups as (
    select distinct
        event_key,
        dimension,
        group_name
    from {{ ref('int_event_groups') }}
    where event_key in (select gold.event_key from gold)
),

other_groups as (
    select * from {{ ref('int_event_groups') }}
    where event_key is null
)

{%- set dimensions = ['type', 'admin1', 'town_population', 'precision'] %}

select
    gold.event_key,
    unnest({{ dimensions }}) as dimension,
    unnest([of_places.{{ dimensions | join(', of_places.') }}]) as group_name
from gold
inner join {{ ref('int_place_groups') }} as of_places
    on
        gold.place_key = of_places.place_key
        and gold.list_type_key = of_places.list_type_key
union all
select
    gold.event_key,
    other_groups.dimension,
    coalesce(own_groups.group_name, other_groups.group_name) as group_name
from gold
cross join other_groups
left join own_groups
    on
        gold.event_key = own_groups.event_key
        and other_groups.dimension = own_groups.dimension
