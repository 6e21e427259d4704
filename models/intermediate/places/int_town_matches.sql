{{ config(materialized='ephemeral') }}

with towns as not materialized (
    select * exclude (aliases) from {{ source('gazetteer', 'towns') }}
),

town_names as not materialized (
    select * from {{ source('gazetteer', 'town_names') }}
),

-- Each reading once for every region that its surroundings may mean.
sought as materialized (
    select distinct
        name_key,
        reading,
        kind,
        words,
        key,
        town_stem,
        country,
        admin1_id,
        latitude is not null and not is_district_large as has_district,
        has_unit_word or coalesce(repeats_district, false) as is_units_name
    from {{ ref('int_scoped_readings') }}
    where not is_unit and (kind <> 'no_comma' or is_region_finest)
),

spellings as materialized (
    select
        * exclude (kind, words, town_stem, has_district, is_units_name),
        unnest([key, nullif(town_stem, key)]) as town_key
    from sought
),

territories as materialized (
    select
        country,
        sovereign
    from {{ source('gazetteer', 'units') }}
    where sovereign is not null
),

-- Here and below the join on keys stands alone, so that no plan starts with the units.
same_keys as materialized (
    select
        sought.*,
        town_names.town_id,
        town_names.link
    from town_names
    inner join spellings as sought on town_names.key_hash = hash(sought.town_key)
    left join territories on town_names.country = territories.country
    where
        sought.country is null
        or sought.country in (town_names.country, territories.sovereign)
),

as_written as materialized (
    select
        same_keys.name_key,
        same_keys.reading,
        same_keys.town_id,
        same_keys.town_key as key,
        same_keys.link,
        if(same_keys.town_key = same_keys.key, 'whole', 'stem') as spelling,
        coalesce(same_keys.admin1_id = towns.admin1_id, true) as is_inside
    from same_keys
    inner join towns on same_keys.town_id = towns.town_id
),

-- Only what is not found under a town's own name may be a slip.
unfound as materialized (
    select sought.* from sought
    anti join as_written
        on
            sought.name_key = as_written.name_key
            and sought.reading = as_written.reading
            and as_written.is_inside
            and as_written.link = 'main'
    where sought.kind in ('as_written', 'respelled', 'brackets', 'near', 'no_comma')
),

unfound_keys as (
    select * replace (unnest([key, nullif(town_stem, key)]) as key) from unfound
),

-- The wider the search, the longer a name must be to be told from its neighbours.
misspelt as materialized (
    select * from unfound_keys
    where length(key) >= case
        when admin1_id is not null or has_district then 4
        when country is not null then 6
        else 7
    end
),

slips as materialized (
    {{ names_like('misspelt', 'town') }}
),

close_keys as materialized (
    select
        misspelt.*,
        slips.other_key,
        slips.town_id,
        slips.link
    from misspelt
    inner join slips on misspelt.key = slips.key
    where case
        when misspelt.country <> slips.country then false
        else {{ is_one_slip('misspelt.key', 'slips.other_key') }}
    end
),

by_typo as (
    select
        slips.name_key,
        slips.reading,
        slips.town_id,
        slips.other_key as key,
        slips.link,
        'typo' as spelling
    from close_keys as slips
    inner join towns on slips.town_id = towns.town_id
    where
        coalesce(slips.admin1_id = towns.admin1_id, true)
        and (slips.link = 'main' or slips.key[1] = slips.other_key[1])
        -- Short names of small places differ by one letter far too often to be typos,
        -- and people seldom get the first letter wrong: Hamden is not Camden.
        and towns.population >= case
            when list_sort(split(slips.key, '')) = list_sort(split(slips.other_key, ''))
                then if(length(slips.key) > 4, 0, 10000)
            when slips.key[1] <> slips.other_key[1]
                then if(length(slips.key) > 6, 10000, 100000)
            when length(slips.key) > 6 then 0
            when length(slips.key) in (4, length(slips.other_key)) then 10000
            else 0
        end
),

sounds as materialized (
    select
        *,
        gazetteer.sound(gazetteer.without_town_words(words)) as sound
    from unfound
    where admin1_id is not null or has_district
),

by_sound as (
    select
        sounds.name_key,
        sounds.reading,
        towns.town_id,
        towns.sound as key,
        'main' as link,
        'sound' as spelling
    from sounds
    inner join towns on sounds.country = towns.country and sounds.sound = towns.sound
    where
        length(towns.sound) > 2
        and (
            coalesce(sounds.admin1_id = towns.admin1_id, true)
            -- A long name tells a town even if its state has been split.
            or (
                length(towns.sound) > 6
                and towns.population >= {{ market_town_population() }}
            )
        )
),

market_towns as materialized (
    select
        town_id,
        admin1_id,
        name
    from towns
    where
        case kind
            when 'town' then population >= {{ market_town_population() }}
            -- The built-in settlements of unknown size are there for being notable.
            when 'site' then source_file is null
        end
        and admin1_id in (select unfound.admin1_id from unfound)
),

market_words as materialized (
    select
        * exclude (name),
        gazetteer.words(name) as words
    from market_towns
),

-- A town's whole name is not taken apart, even if that town is in another state.
unknown as materialized (
    select unfound.* from unfound
    anti join as_written
        on unfound.name_key = as_written.name_key and as_written.link = 'main'
),

-- A first or last word is often left out, or added: Bassam is Grand-Bassam.
shorter_towns as (
    {{ less_a_word('market_words') }}
),

shorter_names as (
    {{ less_a_word('unknown') }}
),

shared_words as (
    select
        unfound.name_key,
        unfound.reading,
        towns.town_id,
        towns.words
    from unknown as unfound
    inner join shorter_towns as towns
        on unfound.admin1_id = towns.admin1_id and unfound.words = towns.words
    union all
    select
        unfound.name_key,
        unfound.reading,
        towns.town_id,
        towns.words
    from shorter_names as unfound
    inner join market_words as towns
        on unfound.admin1_id = towns.admin1_id and unfound.words = towns.words
    -- Kapoeta East is a district of its own, and no part of Kapoeta.
    where not unfound.is_units_name
),

by_part as (
    select
        * exclude (words),
        gazetteer.joined(words) as key,
        'main' as link,
        'part' as spelling
    from shared_words
    where length(words) > 4
),

-- Lists and the gazetteer may draw a disputed border differently. A district's own city
-- is meant on either side of it.
abroad as (
    select
        readings.name_key,
        readings.reading,
        towns.town_id,
        town_names.key,
        town_names.link,
        'abroad' as spelling
    from {{ ref('int_scoped_readings') }} as readings
    inner join town_names on hash(readings.key) = town_names.key_hash
    inner join towns on town_names.town_id = towns.town_id
    where
        readings.repeats_district
        and readings.is_district_exact
        -- Every point is 0 km from a box that is not known.
        and readings.latitude is not null
        and not readings.is_unit
        and town_names.link = 'main'
        and towns.country <> readings.country
        and towns.population >= {{ well_known_population() }}
        and {{ km_to_box('towns', 'readings') }} <= readings.reach_km
),

matches as (
    select * exclude (is_inside) from as_written
    union all
    select * from by_typo
    union all
    select * from by_sound
    union all
    select * from by_part
    union all
    select * from abroad
)

select * from matches
qualify row_number() over (
    partition by name_key, reading, town_id
    order by
        list_position(['whole', 'stem', 'typo', 'sound', 'part', 'abroad'], spelling),
        list_position(['main', 'alias', 'stem'], link),
        key
) = 1
