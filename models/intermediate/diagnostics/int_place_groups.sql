with nodes as (
    select * from {{ ref('int_match_nodes') }}
),

places as (
    select * from {{ ref('int_places') }}
),

types as (
    select * from {{ ref('int_type_codes') }}
),

ranked_types as (
    select
        dataset,
        type,
        row_number() over (partition by dataset order by row_count desc, type asc) <= 50
            as is_common
    from {{ ref('int_tallies') }}
    where status = 'scored' and type is not null
),

-- A free-text type column would otherwise make a group of nearly every event.
common_types as (
    select
        own.dataset,
        own.type
    from ranked_types as own
    left join ranked_types as gold on own.type = gold.type and gold.dataset = 'gold'
    where coalesce(gold.is_common, own.is_common)
),

kinds as (
    select distinct
        list_type_key,
        place_key
    from nodes
)

select
    kinds.list_type_key,
    kinds.place_key,
    case
        when types.type is null then '(no type)'
        else coalesce(common_types.type, '(other types)')
    end as type,
    coalesce(places.admin1_name || ', ' || places.country, '(unknown)') as admin1,
    case
        when places.town_population >= 1000000 then '1,000,000 or more'
        when places.town_population >= 100000 then '100,000 to 999,999'
        when places.town_population >= 10000 then '10,000 to 99,999'
        when places.town_population > 0 then 'under 10,000'
        when places.town_population = 0 then 'outside any known town'
        else '(unknown)'
    end as town_population,
    places.precision
from kinds
inner join places on kinds.place_key = places.place_key
inner join types on kinds.list_type_key = types.list_type_key
left join common_types
    on types.dataset = common_types.dataset and types.type = common_types.type
