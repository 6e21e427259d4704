{{ config(materialized='ephemeral') }}

{%- set border_km, district_km, near_km = 15, 20, 50 %}

with units as not materialized (
    select * exclude (aliases) from {{ source('gazetteer', 'units') }}
),

regions as materialized (
    select * from units
    where level in ('country', 'admin1')
),

state_cells as (
    select distinct
        admin1_id,
        gid
    from {{ source('gazetteer', 'tiles') }}
),

-- What a state covered before it was split.
former_states as materialized (
    select
        country,
        label,
        min(west) as west,
        min(south) as south,
        max(east) as east,
        max(north) as north
    from units
    where level = 'other' and is_large
    group by country, label
),

readings as not materialized (
    select * from {{ ref('int_scoped_readings') }}
    where not is_unit
),

gazetteer_towns as (
    select
        matches.name_key,
        matches.reading,
        matches.spelling,
        matches.link,
        matches.key,
        towns.town_id,
        towns.kind as town_kind,
        towns.name,
        towns.latitude,
        towns.longitude,
        towns.country,
        towns.admin1_id,
        towns.admin2_id,
        towns.population,
        towns.has_office,
        towns.source_file
    from {{ ref('int_town_matches') }} as matches
    inner join {{ source('gazetteer', 'towns') }} as towns
        on matches.town_id = towns.town_id
),

-- Of the points that gold rows give one name, the most used stands for all.
gold_points as (
    select
        key,
        scope_key,
        min(name) as name,
        min(admin2) as admin2,
        latitude,
        longitude,
        min(country) as country,
        min(admin1_id) as admin1_id,
        sum(gold_count) as gold_count
    from {{ ref('int_gold_places') }}
    where key is not null
    group by key, scope_key, latitude, longitude
    qualify row_number() over (
        partition by key, scope_key, round(latitude), round(longitude)
        order by sum(gold_count) desc, latitude asc, longitude asc
    ) = 1
),

spellings as (
    select
        name_key,
        reading,
        scope_key,
        admin2,
        unnest([key, nullif(town_stem, key)]) as spelling
    from readings
),

gold_towns as (
    select distinct
        readings.name_key,
        readings.reading,
        'whole' as spelling,
        'main' as link,
        'gold' as town_kind,
        gold_points.* exclude (gold_points.scope_key, gold_points.admin2),
        0 as population,
        gold_points.scope_key = readings.scope_key as is_same_scope,
        gazetteer.root(gazetteer.words(gold_points.admin2))
        = gazetteer.root(gazetteer.words(readings.admin2)) as is_same_district
    from spellings as readings
    inner join gold_points on readings.spelling = gold_points.key
),

towns as (
    select
        towns.*,
        cast({{ cell_id('towns.latitude', 'towns.longitude', 0.5) }} as bigint) as gid,
        countries.sovereign,
        states.label as state_label,
        coalesce(states.has_outline, false) as has_outlined_state
    from (
        select * from gazetteer_towns
        union all by name
        select * from gold_towns
    ) as towns
    left join regions as countries on towns.country = countries.unit_id
    left join regions as states on towns.admin1_id = states.unit_id
),

-- Each town against every meaning of the names around its own.
measured as (
    select
        towns.*,
        readings.kind,
        readings.scope_key,
        readings.key as written_key,
        readings.country as named_country,
        readings.admin1_id as named_admin1_id,
        readings.region_link,
        readings.region_name_count,
        readings.is_exact,
        readings.is_second_choice,
        readings.is_region_finest,
        readings.has_unknown_name,
        readings.district,
        readings.names_district,
        readings.district_role,
        readings.reach_km,
        readings.is_third_level,
        readings.is_region_only_finest,
        towns.population >= {{ well_known_population() }} as is_well_known,
        towns.population >= {{ market_town_population() }} as is_market_town,
        case
            when towns.is_same_scope or readings.admin1_id = towns.admin1_id then 0
            -- The district has become a state, or the file has the state in its column.
            when
                towns.state_label = admin2.unit_stem
                and coalesce(readings.district_admin1_id = towns.admin1_id, true)
                then 0
            -- A listed place may have only its point to tell its unit by.
            when towns.admin1_id is null then {{ km_to_box('towns', 'region') }}
            when readings.admin1_id is not null
                then {{ km_to_box('towns', 'region') }} + 1
            else 0
        end as region_km,
        case
            when readings.latitude is null then null
            when towns.is_same_district or readings.district_id = towns.admin2_id then 0
            else {{ km_to_box('towns', 'readings') }} + 1
        end as district_km,
        region_km <= {{ leeway_km('region', border_km) }}
        or (former.label is not null and {{ km_to_box('towns', 'former') }} < 1)
            as is_by_border,
        -- A new state has no outline, and lies in that of the one it was cut from.
        not region.has_outline
        or (not towns.has_outlined_state and state_cells.gid is not null) as is_redrawn,
        readings.is_district_exact,
        readings.repeats_district,
        region.label = readings.key as repeats_region,
        region.label = towns.key as is_named_like_region,
        towns.key = district.label as is_seat
    from towns
    inner join readings
        on towns.name_key = readings.name_key and towns.reading = readings.reading
    left join {{ ref('int_folded_names') }} as admin2 on readings.admin2 = admin2.name
    left join regions as region on readings.admin1_id = region.unit_id
    left join state_cells
        on region.unit_id = state_cells.admin1_id and towns.gid = state_cells.gid
    left join former_states as former
        on region.country = former.country and region.label = former.label
    left join units as district on towns.admin2_id = district.unit_id
    where
        towns.is_same_scope
        or towns.spelling = 'abroad'
        or readings.country is null
        or readings.country in (towns.country, towns.sovereign)
),

judged as (
    select
        *,
        case
            when
                town_kind = 'gold'
                and (is_same_scope or coalesce(named_admin1_id, district) is not null)
                then 'gold'
            when town_kind = 'gold' then 'as_written'
            when spelling in ('typo', 'sound', 'part') then spelling
            when region_km >= 1 or spelling = 'abroad' then 'border'
            when has_unknown_name and (is_second_choice or named_country is null)
                then 'unknown_name'
            when town_kind = 'listed' and kind = 'as_written' then 'table'
            when kind not in ('as_written', 'respelled', 'brackets', 'near')
                then 'other_reading'
            when kind = 'as_written' and spelling = 'whole' then 'as_written'
            else 'respelled'
        end as step,
        case
            when town_kind = 'gold' then 'gold'
            when step in ('border', 'typo', 'sound') then step
            when source_file is not null then 'gazetteer'
            when town_kind = 'postal' then 'postal'
            when
                link = 'main'
                and spelling = 'whole'
                and kind not in ('respelled', 'joined', 'either')
                then 'exact'
            else 'alias'
        end as method,
        case
            -- States are split, and files keep the old names.
            when
                region_km >= 1
                and not case
                    when spelling = 'abroad' then true
                    when spelling not in ('whole', 'sound') then false
                    when district_km <= {{ district_km }} and is_district_exact
                        then spelling = 'whole' or is_by_border
                    when not is_by_border then false
                    when is_redrawn and is_market_town then true
                    -- A new state's seat, or a place whose state is not known.
                    when is_redrawn and coalesce(key = state_label, admin1_id is null)
                        then link = 'main' and spelling = 'whole'
                    else
                        spelling = 'whole'
                        and (
                            is_well_known
                            or town_kind = 'gold'
                            or coalesce(repeats_district, false)
                            or coalesce(district_km <= {{ district_km }}, false)
                        )
                end
                then 'outside the named first-level unit'
            when
                not is_same_district
                and coalesce(district_km > {{ district_km }}, true)
                then 'the gold list has it in another district'
            when
                district_km > reach_km
                and district_role <> 'admin1'
                and not (
                    spelling = 'whole'
                    and (link = 'main' or is_well_known)
                    and region_km < 1
                    -- Two units that agree outweigh any town's size.
                    and is_third_level is not true
                    and population >= case
                        when named_admin1_id is null or district_role <> 'admin2'
                            then {{ well_known_population() }}
                        when is_district_exact then {{ well_known_population() }} / 2
                        -- A district that was only guessed yields to a smaller town.
                        else {{ market_town_population() }}
                    end
                )
                then 'too far from ' || district
            -- With its district unknown, Goro is a village sooner than a slip for Gore.
            when
                spelling = 'typo'
                and length(written_key) < 6
                and names_district
                and district_km is null
                and not is_well_known
                then 'a short name is not mended without knowing where its district is'
            when
                spelling = 'part'
                and district_km is null
                and population < {{ well_known_population() }} / 4
                then 'only a part of the name fits, and no district bears it out'
            -- Southern Kaduna is a part of the state, and not of its capital.
            when spelling = 'part' and is_named_like_region
                then 'the name is that of a part of the state'
            when kind = 'joined' and coalesce(district_km > {{ same_place_km() }}, true)
                then 'the joined names are no neighbours'
            when kind = 'no_comma' and not (is_region_finest and is_exact)
                then 'the name does not end in that of a state or country'
            when kind = 'after_street' and not is_well_known
                then 'too small to be named by a street'
            -- In "Smallville, Kano, Nigeria" Kano is the state, and its capital is not
            -- the place.
            when kind = 'after_venue' and is_region_only_finest and is_exact
                then 'the name is that of the unit around the place'
            when
                kind = 'after_venue'
                and link <> 'main'
                and named_admin1_id is null
                and not is_well_known
                then 'after a venue, a small town needs its own name or its state'
            -- "Texas, Texas" repeats the state: it is not short for Texas City.
            when link = 'stem' and repeats_region then 'the name repeats its unit'
            when
                has_unknown_name
                and (spelling in ('typo', 'sound', 'part') or kind <> 'as_written')
                and kind <> 'brackets' and is_same_scope is not true
                then 'a name around it is unknown'
        end as refusal,
        case
            when district_km = 0 then 0
            when district_km <= 1 then 1
            when district_km <= {{ district_km }} then 2
            when district_km <= {{ near_km }} then 3
            else 4
        end + if(named_country <> country or is_second_choice, 5, 0) as remoteness,
        -- Another name of a place may be an old or a foreign one, so it counts for
        -- less, and for next to nothing against a town of that very name in the same
        -- unit. Of two like towns, people mean the one that has the post office, or
        -- gave the county its name. A gold row with units that this name lacks yields
        -- only to a well-known town.
        coalesce({{ well_known_population() }} + gold_count, population + 100)
        * if(link = 'main', 1, if(named_admin1_id is null, 0.02, 0.001))
        * if(has_office and named_admin1_id is not null, 4, 1)
        * if(is_seat, 2, 1)
        * if(town_kind = 'site', 0.01, 1)
        * if(spelling = 'typo' and key[1] <> written_key[1], 0.1, 1) as size
    from measured
)

select
    name_key,
    reading,
    scope_key,
    key,
    town_id,
    town_kind not in ('gold', 'listed') as knows_units,
    name,
    latitude,
    longitude,
    'city' as precision,
    country,
    admin1_id,
    admin2_id,
    population,
    source_file,
    step,
    method,
    refusal,
    remoteness,
    district_km,
    size,
    spelling,
    link,
    -- In "Stratford, London" nothing says that Ontario's London is meant.
    coalesce(region_link <> 'capital' or region_name_count > 1, false) as names_region,
    (method in ('alias', 'typo', 'sound') or link <> 'main')
    and (region_link is null or not is_exact) as is_weak,
    has_unknown_name and town_kind <> 'gold' as has_unknown_name
from judged
