{{ config(materialized='ephemeral') }}

{%- set small_diagonal_km = 100 %}

with units as not materialized (
    select * exclude (aliases) from {{ source('gazetteer', 'units') }}
),

readings as materialized (
    select
        scoped.* exclude (scoped.words, scoped.town_stem),
        {{ diagonal_km('scoped') }} as district_diagonal_km
    from {{ ref('int_scoped_readings') }} as scoped
    where
        (
            scoped.is_region_finest
            or scoped.district is not null
            or scoped.names_district
        )
        -- A town may be named like its district, and is still no unit.
        and (scoped.kind <> 'unit_as_town' or scoped.has_unit_word)
),

named_regions as materialized (
    select
        readings.* exclude (
            readings.latitude,
            readings.longitude,
            readings.west,
            readings.south,
            readings.east,
            readings.north
        ),
        units.* exclude (units.country, units.admin1_id)
    from readings
    inner join units on coalesce(readings.admin1_id, readings.country) = units.unit_id
    where
        readings.is_unit
        and readings.is_region_finest
        -- A district named like its state is the district, or else is not found.
        and (
            not readings.ends_in_admin2
            or (readings.is_region_only_finest and readings.latitude is null)
        )
),

-- In free text a unit gives way to the city that it is named for: Kyiv, not Kansas.
yielding as (
    select
        regions.name_key,
        regions.unit_id
    from named_regions as regions
    inner join {{ ref('int_town_candidates') }} as towns
        on regions.name_key = towns.name_key and regions.country = towns.country
    where
        regions.is_free_text
        and towns.step in ('as_written', 'respelled', 'typo', 'gold', 'table')
        and towns.refusal is null
        and towns.spelling = if(regions.is_exact, 'whole', towns.spelling)
        and towns.population > regions.population * case
            when regions.level = 'country' then 0.5
            when towns.admin1_id = regions.unit_id
                then if(towns.link = 'main', 0.02, 0.3)
            -- A capital is often a unit of its own, inside the one named for it.
            when {{ km_to_box('towns', 'regions') }} < 50 then 0.3
        end
),

regions as (
    select
        name_key,
        reading,
        scope_key,
        unit_id as key,
        name,
        latitude,
        longitude,
        level as precision,
        country,
        admin1_id,
        cast(null as varchar) as admin2_id,
        population,
        case
            when not is_exact then 'typo'
            when kind = 'unit' then 'as_written'
            else 'respelled'
        end as step,
        case
            when region_link in ('typo', 'sound') then region_link
            when region_link = 'capital' or kind <> 'unit' then 'alias'
            else 'exact'
        end as method,
        case
            when is_free_text and region_link = 'capital'
                then 'only a town in it has this name'
            when
                exists (
                    select 1 from yielding
                    where
                        named_regions.name_key = yielding.name_key
                        and named_regions.unit_id = yielding.unit_id
                )
                then 'it is named for a city'
            -- "Kano District" is no reason to give the middle of Kano State.
            when
                kind = 'unit_as_town'
                and not exists (
                    select 1 from {{ source('gazetteer', 'unit_names') }} as unit_names
                    where
                        hash(named_regions.key) = unit_names.key_hash
                        and named_regions.unit_key = unit_names.unit_key
                )
                then 'a town is not sent to the middle of a state'
        end as refusal,
        -- With its word for a unit, "Kyiv region" is the oblast rather than the city,
        -- and "Niger State" is no country.
        (population + 100) * case
            when not has_unit_word then 1
            when level = 'country' then 0.001
            else if(region_link <> 'main', 10, 1)
        end as size,
        region_name_count > 1 as names_region,
        region_link <> 'main' and not names_region and level <> 'country' as is_weak,
        -- A territory beside its sovereign's name is not a hamlet on the mainland.
        if(sovereign is not null and names_region, 0, null) as remoteness
    from named_regions
),

-- A district that the row names: as its place, or for want of the town in it.
districts as (
    select
        name_key,
        reading,
        scope_key,
        district_id as key,
        district as name,
        latitude,
        longitude,
        if(is_district_large, 'admin1', 'admin2') as precision,
        country,
        district_admin1_id as admin1_id,
        if(district_level = 'admin2', district_id, null) as admin2_id,
        district_population as population,
        case
            when not is_unit then 'unit'
            when not is_district_exact then 'sound'
            when kind = 'unit' and not is_free_text then 'as_written'
            else 'respelled'
        end as step,
        case
            when not is_unit then 'unit'
            when district_level = 'town' then 'seat'
            when not is_district_exact then 'sound'
            when kind = 'unit' then 'exact'
            else 'alias'
        end as method,
        case
            when has_unknown_name then 'a name around it is unknown'
            when not is_unit and is_district_wide
                then 'too wide for its middle to stand for a town'
        end as refusal,
        coalesce(district_population, 0) + 100 as size,
        region_link is not null as names_region,
        not (names_region and is_exact) and not (is_unit and is_district_exact)
            as is_weak
    from readings
    where case
        when is_unit
            then
                is_district_finest
                and (district_level <> 'town' or district_role = 'admin2')
        else
            kind in ('as_written', 'brackets')
            and not is_district_large
            and case district_role
                when 'near' then false
                -- What a file calls a state may be a district here, as Uganda's are.
                -- It stands in for the row's own district as a small state does.
                when 'admin1'
                    then
                        names_district
                        and is_district_exact
                        and district_diagonal_km <= {{ small_diagonal_km }}
                else true
            end
    end
),

-- A state no larger than a district stands in for a district that has no point.
small_regions as (
    select
        readings.name_key,
        readings.reading,
        readings.scope_key,
        units.unit_id as key,
        units.name,
        units.latitude,
        units.longitude,
        'admin1' as precision,
        units.country,
        units.admin1_id,
        cast(null as varchar) as admin2_id,
        units.population,
        'unit' as step,
        'unit' as method,
        cast(null as varchar) as refusal,
        units.population + 100 as size,
        true as names_region,
        false as is_weak
    from readings
    inner join units on readings.admin1_id = units.unit_id
    where
        readings.kind in ('as_written', 'brackets')
        and readings.names_district
        and (readings.latitude is null or readings.is_district_large)
        and readings.is_exact
        and readings.region_link <> 'capital'
        and units.has_outline
        and {{ diagonal_km('units') }} <= {{ small_diagonal_km }}
)

select * from regions  -- noqa: AM07
union all by name
select * from districts
union all by name
select * from small_regions
