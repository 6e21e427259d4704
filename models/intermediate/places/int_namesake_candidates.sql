{{ config(materialized='ephemeral') }}

{#- How a name fits a unit's, from the surest to the least sure. -#}
{%- set whole, sound, in_part = 0, 1, 2 -%}
{%- set border_km, usual_radius_km = 15, 50 %}

with units as not materialized (
    select * exclude (aliases) from {{ source('gazetteer', 'units') }}
),

unit_names as not materialized (
    select * from {{ source('gazetteer', 'unit_names') }}
    where level in ('admin2', 'other')
),

towns as materialized (
    select
        name_key,
        latitude,
        longitude,
        step in ('typo', 'sound', 'part', 'unknown_name') as is_guess
    from {{ ref('int_town_candidates') }}
    where refusal is null
),

-- Too many small units share a name for it to be sought without a country.
unfound as materialized (
    select readings.* from {{ ref('int_scoped_readings') }} as readings
    anti join towns on readings.name_key = towns.name_key and not towns.is_guess
    where
        readings.kind in ('as_written', 'brackets')
        and readings.country is not null
        and not readings.has_unknown_name
),

-- Another spelling is tried only inside a state, and for want of any guess at a town.
respelt as materialized (
    select
        unfound.*,
        gazetteer.root(gazetteer.without_town_words(unfound.words)) as root
    from unfound
    anti join towns on unfound.name_key = towns.name_key
    where unfound.admin1_id is not null
),

neighbours as materialized (
    select
        units.unit_key,
        units.admin1_id,
        unit_names.key as root,
        gazetteer.words(units.name) as words
    from unit_names
    inner join units on unit_names.unit_key = units.unit_key
    where
        unit_names.link = 'sound'
        and units.admin1_id in (select respelt.admin1_id from respelt)
),

spellings as (
    select
        *,
        unnest([key, nullif(town_stem, key)]) as spelling
    from unfound
),

matches as materialized (
    select
        unfound.* exclude (unfound.spelling),
        unit_names.unit_key,
        {{ whole }} as doubt
    from unit_names
    inner join spellings as unfound
        on
            unit_names.key_hash = hash(unfound.spelling)
            and unit_names.country = unfound.country
    where unit_names.link <> 'sound'
    union all
    select
        respelt.* exclude (respelt.root),
        neighbours.unit_key,
        case
            when length(respelt.root) < 4 then null
            when
                respelt.root = neighbours.root
                or {{ differ_in_vowels('respelt.root', 'neighbours.root') }}
                then {{ sound }}
            -- A district is often named for two of its towns.
            when contains(' ' || neighbours.words || ' ', ' ' || respelt.words || ' ')
                then {{ in_part }}
        end as doubt
    from respelt
    inner join neighbours on respelt.admin1_id = neighbours.admin1_id
    where doubt is not null
)

select
    matches.name_key,
    matches.reading,
    matches.scope_key,
    units.unit_id as key,
    units.name,
    units.latitude,
    units.longitude,
    'admin2' as precision,
    units.country,
    units.admin1_id,
    if(units.level = 'admin2', units.unit_id, null) as admin2_id,
    units.population,
    'namesake' as step,
    'unit' as method,
    case
        when matches.latitude is not null and not matches.is_district_large
            then {{ km_to_box('units', 'matches') }}
    end as district_km,
    case
        when district_km > matches.reach_km and matches.district_role <> 'admin1'
            then 'too far from ' || matches.district
        when
            matches.doubt = {{ in_part }}
            and district_km is null
            and length(matches.key) < 6
            then 'a part of a name is not enough without knowing where its district is'
        when units.radius_km > {{ widest_radius_km() }}
            then 'too wide for its middle to stand for a town'
        when
            exists (
                select 1 from towns
                where
                    matches.name_key = towns.name_key
                    and {{ km_to_box('towns', 'units') }} < {{ border_km }}
            )
            then 'a town in it has nearly this name'
    end as refusal,
    matches.doubt + if(matches.is_second_choice, 5, 0) as remoteness,
    100 / coalesce(units.radius_km, {{ usual_radius_km }}) as size,
    matches.region_link is not null as names_region,
    matches.region_link is null or not matches.is_exact as is_weak
from matches
inner join units on matches.unit_key = units.unit_key
where
    units.latitude is not null
    and not units.is_large
    and (coalesce(matches.admin1_id = units.admin1_id, true) or district_km = 0)
