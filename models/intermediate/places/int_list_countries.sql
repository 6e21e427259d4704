with looked_up as (
    select
        {{ list_of('locations') }} as list,
        names.name_key,
        if(locations.gold_count > 0, locations.gold_count, locations.row_count)
            as row_count
    from {{ ref('int_locations') }} as locations
    inner join {{ ref('int_names') }} as names on {{ same_names('locations', 'names') }}
    where locations.latitude is null
),

best_candidates as (
    select * from {{ ref('int_candidates') }}
    where refusal is null and not is_weak and step <> 'unknown_name'
    qualify
        step_rank = min(step_rank) over (partition by name_key)
        or {{ is_named_district() }}
),

-- A name is sure of its country if its namesakes abroad are small beside it.
sure_names as (
    select
        name_key,
        country
    from best_candidates
    group by name_key, country
    qualify sum(size) > 0.9 * sum(sum(size)) over (partition by name_key)
),

sure_rows as (
    select
        looked_up.list,
        sure_names.country,
        looked_up.row_count
    from looked_up
    inner join sure_names on looked_up.name_key = sure_names.name_key
    union all
    select
        'gold' as list,
        country,
        gold_count as row_count
    from {{ ref('int_gold_places') }}
),

counted as (
    select
        list,
        country,
        sum(row_count) as row_count,
        sum(row_count) / sum(sum(row_count)) over (partition by list) as share
    from sure_rows
    where list is not null and country is not null
    group by list, country
),

-- One row alone never brings in a country.
own_countries as (
    select
        list,
        country,
        row_count,
        -- A list of a few rows from each of many countries is about none of them.
        sum(share) over (partition by list) >= 0.8 as is_confined
    from counted
    where row_count >= 10 or (row_count >= 2 and share >= 0.05)
),

stated as (
    select country from {{ ref('stg_area_countries') }}
)

select
    list,
    country,
    cast(row_count as bigint) as row_count,
    is_confined,
    list = 'gold'
    and not exists (select 1 from stated)
    and not exists (
        select 1 from {{ ref('stg_shapes') }} as shapes
        where shapes.role = 'area'
    ) as is_in_area
from own_countries
union all
select
    'area' as list,
    country,
    null as row_count,
    false as is_confined,
    true as is_in_area
from stated
