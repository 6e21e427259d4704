{#- How a name fits a district, from the surest to the least sure. -#}
{%- set whole, stem, seat, respelt, moved, similar, moved_seat = range(7) -%}
{%- set near_km, far_km, widest_km, city_population = 50, 150, 140, 500000 -%}
{%- set free_text = "('last_part', 'middle_part', 'first_part', 'aside')" -%}

with regions as materialized (
    select
        *,
        row_number() over () as region_key
    from {{ ref('int_named_regions') }}
),

units as not materialized (
    select * exclude (aliases) from {{ source('gazetteer', 'units') }}
),

-- The names that a region leaves to be a district, or a town to be near.
parts as materialized (
    select
        regions.region_key,
        regions.country,
        regions.admin1_id,
        parts.* exclude (parts.scope_key, parts.name)
    from {{ ref('int_scope_names') }} as parts
    inner join regions on parts.scope_key = regions.scope_key
    where
        regions.depths & (1 << parts.depth) = 0
        or (parts.role = 'admin2' and regions.own_depth <= parts.depth)
),

-- A name comes back for each region that it may lie in, so it is folded apart.
respellings as materialized (
    select
        words,
        gazetteer.root(words) as root,
        gazetteer.seat_words(words) as seat_words
    from (select distinct words from parts) as written
),

spellings as materialized (
    select
        parts.*,
        unnest([
            parts.key,
            nullif(parts.unit_stem, parts.key),
            if(parts.country is null, null, respellings.root)
        ]) as spelling,
        unnest([{{ whole }}, {{ stem }}, {{ respelt }}]) as doubt
    from parts
    inner join respellings on parts.words = respellings.words
    where parts.role not in ('country', 'near')
),

district_names as not materialized (
    select * from {{ source('gazetteer', 'unit_names') }}
    where level in ('admin2', 'other')
),

-- Here and below the join on keys stands alone, so that no plan starts with the units.
same_keys as materialized (
    select
        spellings.*,
        district_names.unit_key
    from district_names
    inner join spellings on district_names.key_hash = hash(spellings.spelling)
    where
        (spellings.doubt = {{ respelt }}) = (district_names.link = 'sound')
        and coalesce(spellings.country = district_names.country, true)
),

by_name as materialized (
    select
        spellings.* exclude (
            spellings.spelling,
            spellings.doubt,
            spellings.country,
            spellings.admin1_id,
            spellings.unit_key
        ),
        districts.*,
        -- Provinces are split and renamed, and files keep the old names.
        if(districts.admin1_id <> spellings.admin1_id, {{ moved }}, spellings.doubt)
            as doubt
    from same_keys as spellings
    inner join units as districts on spellings.unit_key = districts.unit_key
    where
        coalesce(districts.admin1_id = spellings.admin1_id, true)
        or (spellings.role = 'admin2' and spellings.doubt <= {{ stem }})
),

-- A district that the gazetteer lacks stands at the town that it is named for.
seat_names as materialized (
    select
        parts.*,
        respellings.seat_words
    from parts
    inner join respellings on parts.words = respellings.words
    where
        parts.role in ('admin2', 'near')
        or (parts.role in {{ free_text }} and parts.country is not null)
),

seat_spellings as materialized (
    select
        *,
        unnest(list_distinct([key, unit_stem, gazetteer.joined(seat_words)]))
            as spelling
    from seat_names
),

seat_sounds as materialized (
    select
        *,
        gazetteer.root(seat_words) as spelling
    from seat_names
    where role = 'admin2'
),

seats as materialized (
    select
        names.*,
        town_names.town_id,
        {{ seat }} as doubt
    from {{ source('gazetteer', 'town_names') }} as town_names
    inner join seat_spellings as names on town_names.key_hash = hash(names.spelling)
    where
        length(names.spelling) > 2
        and coalesce(names.country = town_names.country, true)
    union all by name
    select
        names.*,
        towns.town_id,
        {{ respelt }} as doubt
    from {{ source('gazetteer', 'towns') }} as towns
    inner join seat_sounds as names
        on towns.country = names.country and towns.sound = names.spelling
    where length(names.spelling) > 3
),

by_seat as (
    select
        seats.* exclude (
            seats.spelling,
            seats.seat_words,
            seats.country,
            seats.admin1_id,
            seats.town_id,
            seats.doubt
        ),
        if(seats.admin1_id <> towns.admin1_id, {{ moved_seat }}, seats.doubt) as doubt,
        'town' as level,
        towns.name,
        towns.country,
        towns.admin1_id,
        towns.population,
        towns.latitude,
        towns.longitude,
        towns.longitude as west,
        towns.latitude as south,
        towns.longitude as east,
        towns.latitude as north,
        false as is_large
    from seats
    inner join {{ source('gazetteer', 'towns') }} as towns
        on seats.town_id = towns.town_id
    where
        towns.kind in ('town', 'listed')
        and (
            coalesce(seats.admin1_id = towns.admin1_id, true)
            or (
                seats.role = 'admin2'
                and seats.doubt = {{ seat }}
                and towns.population >= {{ market_town_population() }}
            )
        )
    -- A seat is no village, so of namesakes only the largest will do.
    qualify towns.population = max(towns.population) over (
        partition by
            seats.region_key,
            seats.depth,
            seats.doubt,
            seats.admin1_id <> towns.admin1_id
    )
),

-- Likeness is slow to tell, and loses to any surer meaning that has a point.
unplaced as materialized (
    select
        spellings.*,
        spellings.region_key in (select known.region_key from by_name as known)
            as is_known
    from spellings
    anti join by_name
        on
            spellings.region_key = by_name.region_key
            and spellings.depth = by_name.depth
            -- A district of that very name in another state rules out a like one.
            and (
                spellings.admin1_id = by_name.admin1_id or by_name.doubt = {{ moved }}
            )
            and by_name.latitude is not null
    where
        spellings.role = 'admin2'
        and spellings.doubt = {{ respelt }}
        and spellings.admin1_id is not null
),

neighbours as materialized (
    select
        units.*,
        district_names.key,
        unnest([units.admin1_id, units.country]) as searched_id
    from district_names
    inner join units on district_names.unit_key = units.unit_key
    where
        district_names.link = 'sound'
        and units.country in (select unplaced.country from unplaced)
),

by_likeness as materialized (
    select
        spellings.* exclude (
            spellings.spelling,
            spellings.doubt,
            spellings.country,
            spellings.admin1_id,
            spellings.is_known
        ),
        districts.* exclude (districts.key, districts.searched_id),
        {{ similar }} as doubt,
        jaro_winkler_similarity(spellings.spelling, districts.key) as likeness,
        {{ bearings('spellings.spelling') }} <> {{ bearings('districts.key') }}
            as faces_another_way
    from unplaced as spellings
    -- Two sources may file one district under neighbouring states.
    inner join neighbours as districts
        on
            districts.searched_id
            = if(spellings.is_known, spellings.country, spellings.admin1_id)
    where case
        when {{ differ_in_vowels('spellings.spelling', 'districts.key') }} then true
        when least(length(spellings.spelling), length(districts.key)) < 5 then false
        -- Bale is not Babile, and a known district without a point is taken for
        -- another only if their names are nearly the same.
        when likeness >= if(spellings.is_known, 0.94, 0.9) then true
        -- Likeness makes too much of the first letter: Qardho is also Gardo.
        when likeness < 0.8 then false
        else spellings.spelling[2:] in (districts.key, districts.key[2:])
    end
),

meanings as materialized (
    select * from by_name
    union all by name
    select * from by_seat
    union all by name
    select * exclude (faces_another_way) from by_likeness
    where faces_another_way is not true
),

districts as materialized (
    select meanings.* from meanings
    inner join regions on meanings.region_key = regions.region_key
    left join units as region on regions.admin1_id = region.unit_id
    where
        region.unit_id is null
        or meanings.admin1_id = region.unit_id
        or {{ km_to_box('meanings', 'region') }} < case
            when meanings.doubt >= {{ moved }} then {{ leeway_km('region', 50) }}
            else 1
        end
    qualify rank() over (
        partition by meanings.region_key
        order by
            meanings.latitude is null asc,
            meanings.is_large asc,
            meanings.role <> 'near' asc,
            meanings.role = 'admin1' asc,
            meanings.depth asc,
            meanings.doubt asc,
            meanings.likeness desc,
            -- The third level often has a unit named like the one above it.
            meanings.level = 'admin2' desc,
            -- A district's own name comes before a neighbour's former one.
            coalesce(meanings.label = meanings.unit_stem, false) desc
    ) = 1
),

-- A district without an outline is taken to be as wide as its state's are on average.
widths as (
    select
        states.unit_id as admin1_id,
        sqrt(
            gazetteer.km(states.south, 0, states.north, 0)
            * gazetteer.km(states.south, states.west, states.south, states.east)
            / greatest(count(members.unit_id), 1)
        ) as width_km
    from units as states
    left join units as members
        on states.unit_id = members.admin1_id and members.level = 'admin2'
    where states.unit_id in (select districts.admin1_id from districts)
    group by states.unit_id, states.west, states.south, states.east, states.north
),

-- Enough towns show how far a district reaches, though not that it is small.
well_mapped as (
    select admin2_id from {{ source('gazetteer', 'towns') }}
    where kind = 'town' and admin2_id in (select districts.unit_id from districts)
    group by admin2_id
    having count(*) >= 5
),

-- Where the state's column names a district, the district's column names a part of it.
outer_districts as (
    select distinct
        region_key,
        admin1_id
    from meanings
    where role = 'admin1' and level = 'admin2'
),

unread as (
    select distinct parts.region_key from parts
    anti join meanings
        on parts.region_key = meanings.region_key and parts.depth = meanings.depth
    where parts.role not in ('aside', 'admin2', 'near') or parts.country is null
)

select distinct
    regions.scope_key,
    coalesce(regions.country, districts.country) as country,
    regions.admin1_id,
    regions.link as region_link,
    regions.is_exact,
    regions.is_second_choice,
    regions.is_finest as is_region_finest,
    regions.is_only_finest as is_region_only_finest,
    bit_count(regions.depths) as region_name_count,
    districts.unit_id as district_id,
    districts.name as district,
    districts.level as district_level,
    districts.role as district_role,
    districts.admin1_id as district_admin1_id,
    districts.population as district_population,
    districts.doubt <= {{ stem }} as is_district_exact,
    districts.is_finest as is_district_finest,
    districts.is_large as is_district_large,
    districts.role = 'admin2' and outer_districts.region_key is not null
        as is_third_level,
    case
        when is_third_level and districts.level = 'town' then false
        -- "Loilen District" is more than the township that it is named for.
        when
            districts.level = 'other'
            and districts.key <> districts.unit_stem
            and districts.label = districts.unit_stem
            and widths.width_km > {{ widest_km }}
            then true
        when districts.radius_km is not null
            then districts.radius_km > {{ widest_radius_km() }}
        when districts.level = 'other' or widths.width_km <= {{ widest_km }} then false
        -- A great city's own district is small, however wide its neighbours.
        when
            districts.population >= {{ city_population }}
            and {{ diagonal_km('districts') }} <= 2 * {{ near_km }}
            then false
        else widths.width_km is not null
    end as is_district_wide,
    case
        when districts.role = 'near' then {{ far_km }}
        when is_third_level then {{ near_km }}
        when districts.radius_km is not null or well_mapped.admin2_id is not null
            then {{ near_km }}
        -- A state's name in the district's column does not point to its capital.
        when districts.level = 'town' and regions.depths & (1 << districts.depth) > 0
            then cast('infinity' as double)
        -- Its box holds only the few towns that are known, perhaps all in one corner.
        else least(greatest(sqrt(2) * widths.width_km, {{ near_km }}), {{ far_km }})
    end as reach_km,
    districts.latitude,
    districts.longitude,
    districts.west,
    districts.south,
    districts.east,
    districts.north,
    regions.admin1_id is null
    and (districts.latitude is null or regions.country is null)
    and regions.region_key in (select unread.region_key from unread) as has_unknown_name
from regions
left join districts on regions.region_key = districts.region_key
left join outer_districts
    on
        districts.region_key = outer_districts.region_key
        and districts.admin1_id = outer_districts.admin1_id
left join well_mapped on districts.unit_id = well_mapped.admin2_id
left join widths on districts.admin1_id = widths.admin1_id
-- Beside a point, only free text is searched for districts.
where
    {{ has_names(ref('int_names')) }}
    or {{ has_rows(ref('int_readings'), 'coalesce(last_part, aside) is not null') }}
