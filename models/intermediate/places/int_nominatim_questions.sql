{%- set has_server = "(settings ->> '$.places.nominatim.url') is not null" -%}

with server as (
    select lower(coalesce(settings ->> '$.places.nominatim.names', 'missing')) as names
    from {{ ref('stg_study') }}
    where {{ has_server }}
),

named_countries as (
    select
        scope_key,
        -- OpenStreetMap files most territories under their sovereign's code.
        lower(concat_ws(',', min(country), nullif(min(sovereign), min(country))))
            as codes
    from {{ ref('int_named_regions') }}
    where not is_second_choice
    group by scope_key
    having count(distinct country) = 1 and bool_or(names_country)
)

select
    locations.place_key,
    {%- for column in name_columns() %}
        locations.{{ column }},
    {%- endfor %}
    named_countries.codes as country_codes,
    case
        when readings.kind <> 'unit' then if(locations.city is null, 'any', 'city')
        when readings.admin2 is not null then 'admin2'
        when readings.admin1 is not null then 'admin1'
        else 'country'
    end as level,
    folded.key <> folded.unit_stem
    or coalesce(chosen.precision <> 'city' and chosen.method <> 'unit', false)
        as may_be_unit
from {{ ref('int_locations') }} as locations
cross join server
inner join {{ ref('int_names') }} as names on {{ same_names('locations', 'names') }}
inner join {{ ref('int_readings') }} as readings
    on names.name_key = readings.name_key and readings.reading = 0
inner join {{ ref('int_folded_names') }} as folded on readings.name = folded.name
left join named_countries on readings.scope_key = named_countries.scope_key
left join {{ ref('int_ranked_candidates') }} as chosen
    on locations.place_key = chosen.place_key and chosen.is_chosen
where
    {{ has_rows(ref('stg_study'), has_server) }}
    and locations.latitude is null
    and case
        when chosen.method in ('override', 'gold', 'gazetteer') then false
        else server.names = 'all' or coalesce(chosen.method = 'unit', true)
    end
