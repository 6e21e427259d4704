{#- How a name fits a unit, from the surest to the least sure. -#}
{%- set whole, stem, respelt, capital = 0, 1, 2, 3 -%}

with units as not materialized (
    select
        unit_id,
        level,
        country,
        sovereign
    from {{ source('gazetteer', 'units') }}
),

unit_names as not materialized (
    select * from {{ source('gazetteer', 'unit_names') }}
),

parts as materialized (
    select * from {{ ref('int_scope_names') }}
    where role <> 'near'
),

names as materialized (
    select distinct
        name,
        words,
        key,
        unit_stem
    from parts
),

spellings as (
    select
        *,
        unnest([key, unit_stem]) as spelling
    from names
),

as_written as materialized (
    select
        names.name,
        unit_names.unit_id,
        unit_names.link,
        case
            when unit_names.link = 'capital' then {{ capital }}
            when unit_names.key = names.key then {{ whole }}
            else {{ stem }}
        end as doubt
    from spellings as names
    inner join unit_names on names.spelling = unit_names.key
    where unit_names.link <> 'sound'
),

long_stems as (
    select unit_stem as key from names
    where length(unit_stem) > 4
),

slips as (
    {{ one_slip_from('long_stems', 'unit') }}
),

meanings as (
    select * from as_written
    union all
    select
        names.name,
        unit_names.unit_id,
        'typo' as link,
        {{ respelt }} as doubt
    from names
    inner join slips on names.unit_stem = slips.key
    inner join unit_names on slips.other_key = unit_names.key
    where unit_names.link in ('main', 'alias', 'stem')
    union all
    select
        names.name,
        unit_names.unit_id,
        unit_names.link,
        {{ respelt }} as doubt
    from names
    inner join unit_names on gazetteer.root(names.words) = unit_names.key
    where unit_names.link = 'sound' and length(names.unit_stem) > 3
),

-- Within a country a name has only its surest meanings. Where that is a district, the
-- name is left to int_named_units, unless its column says that it is a state.
surest as materialized (
    select
        parts.scope_key,
        parts.depth,
        parts.role,
        parts.is_finest,
        length(parts.unit_stem) as length,
        units.*,
        meanings.link,
        meanings.doubt
    from parts
    inner join meanings on parts.name = meanings.name
    inner join units on meanings.unit_id = units.unit_id
    where
        case parts.role
            when 'country' then units.level = 'country'
            when 'admin1' then units.level = 'admin1' or units.sovereign is not null
            when 'admin2'
                then units.level <> 'country' and meanings.doubt < {{ respelt }}
            else true
        end
    qualify
        rank() over (
            partition by parts.scope_key, parts.depth, units.country
            order by
                parts.role = 'admin2' and units.level <> 'admin2', meanings.doubt
        ) = 1
        and units.level in ('country', 'admin1')
),

holders as (
    select distinct
        scope_key,
        unit_id,
        level,
        country,
        sovereign,
        unnest(list_distinct([unit_id, country, sovereign])) as holder
    from surest
),

-- A unit accounts for its own name and for that of its country or sovereign.
accounted as (
    select
        regions.scope_key,
        regions.unit_id,
        regions.level,
        regions.country,
        regions.sovereign,
        surest.depth,
        surest.is_finest,
        surest.unit_id = regions.unit_id as is_own,
        max(surest.length) as length,
        min(surest.doubt) as doubt,
        arg_min(surest.link, (surest.doubt, surest.link <> 'main', surest.link)) as link
    from holders as regions
    inner join surest
        on regions.scope_key = surest.scope_key and regions.holder = surest.unit_id
    group by all
),

-- In "Xalapa, Mexico" the one name cannot be both the country and its state.
counted_once as (
    select * from accounted
    qualify row_number() over (
        partition by scope_key, unit_id, depth
        order by is_own and level = 'admin1', doubt
    ) = 1
    -- Nor does Portland name Maine as its capital once Maine itself is named.
    and not (
        is_own
        and doubt >= {{ respelt }}
        and doubt > min(doubt) filter (where is_own)
            over (partition by scope_key, unit_id)
    )
),

-- A coarser name outweighs all finer ones, so no state overrules the country.
regions as materialized (
    select
        scope_key,
        country,
        sovereign,
        if(level = 'admin1', unit_id, null) as admin1_id,
        sum(if(doubt < {{ respelt }}, 1, 0.6) / pow(2, depth)) as weight,
        bit_or(1 << depth) as depths,
        min(depth) filter (where is_own) as own_depth,
        arg_min(link, depth) filter (where is_own) as link,
        min(doubt) filter (where is_own) as doubt,
        bool_or(is_finest and is_own) as is_finest,
        bool_and(is_finest) filter (where is_own) as is_only_finest,
        bool_or(doubt < {{ respelt }} and not (is_own and level = 'admin1'))
            as names_country
    from counted_once
    group by scope_key, unit_id, level, country, sovereign
    -- With nothing else to go by, a short name is a slip from too many.
    having
        bool_or(is_own)
        and (count(*) > 1 or max(length) > 6 or min(link) <> 'typo' or min(depth) = 1)
),

-- A unit that was only guessed may be wrong, so what is sure without it stays open.
with_anywhere as (
    select * from regions
    union all by name
    select distinct
        scope_key,
        0 as weight,
        0 as depths,
        0 as doubt,
        false as is_finest,
        false as names_country
    from {{ ref('int_readings') }}
),

best as (
    select
        *,
        weight < max(weight) over (partition by scope_key) as is_second_choice
    from with_anywhere
    qualify not is_second_choice or (
        doubt < {{ respelt }}
        and weight = max(weight) filter (where doubt < {{ respelt }})
            over (partition by scope_key)
    )
)

select
    scope_key,
    country,
    admin1_id,
    depths,
    own_depth,
    link,
    doubt < {{ respelt }} as is_exact,
    is_finest,
    coalesce(is_only_finest, false) as is_only_finest,
    is_second_choice,
    names_country,
    coalesce(sovereign, country) as sovereign
from best
