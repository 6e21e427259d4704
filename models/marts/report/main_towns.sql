{#- A map can label and find a few thousand towns, and names each cell after one. -#}
{%- set most_towns = 5000 -%}

with area_towns as (
    select * from {{ ref('int_area_towns') }}
    qualify rank <= {{ most_towns }} or rank = min(rank) over (partition by gid)
)

select
    area_towns.rank,
    towns.name as town,
    units.name as admin1,
    towns.country,
    towns.latitude,
    towns.longitude,
    area_towns.population,
    area_towns.gid
from area_towns
inner join {{ source('gazetteer', 'towns') }} as towns
    on area_towns.town_id = towns.town_id
left join {{ source('gazetteer', 'units') }} as units on towns.admin1_id = units.unit_id
order by area_towns.rank
