{%- set near_km = 50 -%}

with units as (
    select * from {{ source('gazetteer', 'units') }}
),

towns as (
    select * from {{ source('gazetteer', 'towns') }}
),

named_units as (
    select * from {{ ref('int_named_units') }}
),

labels as (
    select distinct
        label,
        label_code
    from units
),

written_keys as (
    select admin1_key as label from named_units
    union
    select admin2_key as label from named_units
),

codes as (
    select
        written_keys.label,
        coalesce(
            labels.label_code,
            (select max(labels.label_code) from labels)
            + row_number() over (order by written_keys.label)
        ) as label_code
    from written_keys
    left join labels on written_keys.label = labels.label
),

-- What lies at each point, whatever its row says.
points as (
    select
        points.place_key,
        points.latitude,
        points.longitude,
        case when nearest.km <= {{ near_km }} then nearest.town_id end as near_town_id,
        case when nearest.km <= {{ near_km }} then towns.city_id end as near_city_id,
        case when nearest.km <= {{ near_km }} then towns.admin2_id end as admin2_id,
        coalesce(towns.country, points.country) as country,
        coalesce(towns.admin1_id, points.admin1_id) as admin1_id,
        points.admin1_id is not null or nearest.km <= {{ near_km }} as is_admin1_sure
    from {{ ref('int_points') }} as points
    left join {{ ref('int_nearest_towns') }} as nearest
        on points.place_key = nearest.place_key
    left join towns on nearest.town_id = towns.town_id
),

placed as (
    select
        locations.place_key,
        points.latitude,
        points.longitude,
        greatest(
            {{ precision_rank('locations.precision') }},
            {{ precision_rank('choices.precision') }},
            0
        ) as precision_rank,
        choices.town_id,
        coalesce(choices.town_id, points.near_city_id) as city_id,
        -- Just over a border, the row's own country has no use for the other's units.
        points.country is not distinct from coalesce(named_units.named_country, points.country)
            as is_at_home,
        case
            when choices.is_listed then choices.admin2_id
            when is_at_home then points.admin2_id
        end as admin2_id,
        case when choices.is_listed then choices.admin1_id else points.admin1_id end
            as admin1_id,
        choices.is_listed or (is_at_home and points.is_admin1_sure) as is_admin1_sure,
        coalesce(named_units.named_country, choices.country, points.country) as country,
        named_units.named_country,
        named_units.admin1 as named_admin1,
        named_units.admin1_id as named_admin1_id,
        admin1_codes.label_code as named_admin1_code,
        admin2_codes.label_code as named_admin2_code,
        points.country as point_country,
        case when points.is_admin1_sure then points.admin1_id end as point_admin1_id,
        points.admin2_id as point_admin2_id,
        choices.resolved_name,
        choices.method,
        coalesce(choices.is_ambiguous, false) as is_ambiguous
    from {{ ref('int_locations') }} as locations
    left join points on locations.place_key = points.place_key
    left join {{ ref('int_name_choices') }} as choices
        on locations.place_key = choices.place_key
    left join named_units on locations.place_key = named_units.place_key
    left join codes as admin1_codes on named_units.admin1_key = admin1_codes.label
    left join codes as admin2_codes on named_units.admin2_key = admin2_codes.label
),

-- Nothing is filled in finer than the place's precision.
limited as (
    select * replace (
        case when precision_rank <= 1 then town_id end as town_id,
        case when precision_rank <= 1 then city_id end as city_id,
        case when precision_rank <= 2 then admin2_id end as admin2_id,
        case when precision_rank <= 3 then admin1_id end as admin1_id,
        case when precision_rank <= 3 then named_admin1_id end as named_admin1_id,
        case when latitude is not null then precision_rank end as precision_rank
    )
    from placed
)

select
    limited.place_key,
    limited.latitude,
    limited.longitude,
    cos(radians(limited.latitude)) * cos(radians(limited.longitude)) * 6371.0088 as x,
    cos(radians(limited.latitude)) * sin(radians(limited.longitude)) * 6371.0088 as y,
    6371.0088 * sin(radians(limited.latitude)) as z,
    {{ precisions() }}[limited.precision_rank + 1] as precision,
    limited.precision_rank,
    cities.name as city,
    admin2.name as admin2,
    coalesce(limited.named_admin1, admin1.name) as admin1,
    limited.country,
    limited.named_country,
    own_admin1.unit_id as admin1_id,
    own_admin1.name as admin1_name,
    coalesce(limited.named_admin1_code, admin1.label_code) as admin1_code,
    coalesce(limited.named_admin2_code, admin2.label_code) as admin2_code,
    limited.named_admin1_code,
    limited.named_admin2_code,
    limited.point_country,
    point_admin1.unit_key as point_admin1_code,
    point_admin2.unit_key as point_admin2_code,
    limited.town_id,
    case when not cities.is_postal then nullif(cities.population, 0) end
        as town_population,
    limited.resolved_name,
    limited.method,
    limited.is_ambiguous
from limited
left join towns as cities on limited.city_id = cities.town_id
left join units as admin2 on limited.admin2_id = admin2.unit_id
left join units as admin1
    on case when limited.is_admin1_sure then limited.admin1_id end = admin1.unit_id
left join units as own_admin1
    on coalesce(limited.named_admin1_id, limited.admin1_id) = own_admin1.unit_id
left join units as point_admin1 on limited.point_admin1_id = point_admin1.unit_id
left join units as point_admin2 on limited.point_admin2_id = point_admin2.unit_id
