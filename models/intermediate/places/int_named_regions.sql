{#- How a name fits a unit, from the surest to the least sure. -#}
{%- set whole, stem, respelt, capital = 0, 1, 2, 3 -%}

with units as not materialized (
    select
        unit_key,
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

roles as materialized (
    select distinct
        name,
        role
    from parts
),

names as materialized (
    select
        name,
        words,
        key,
        unit_stem,
        -- A district's column is not searched for misspelt states.
        bool_or(role <> 'admin2') as may_be_respelt
    from parts
    group by all
),

spellings as materialized (
    select
        name,
        hash(key) as whole_hash,
        hash(unnest([
            key,
            nullif(unit_stem, key),
            if(may_be_respelt and length(unit_stem) > 3, gazetteer.root(words), null)
        ])) as key_hash,
        unnest([false, false, true]) as is_sound
    from names
),

long_stems as (
    select unit_stem as key from names
    where may_be_respelt and length(unit_stem) > 4
),

slips as (
    {{ names_like('long_stems', 'unit') }}
),

meanings as materialized (
    select
        spellings.name,
        unit_names.unit_key,
        unit_names.level,
        unit_names.country,
        unit_names.link,
        case
            when spellings.is_sound then {{ respelt }}
            when unit_names.link = 'capital' then {{ capital }}
            when unit_names.key_hash = spellings.whole_hash then {{ whole }}
            else {{ stem }}
        end as doubt
    from unit_names
    inner join spellings on unit_names.key_hash = spellings.key_hash
    where spellings.is_sound = (unit_names.link = 'sound')
    union all
    select
        names.name,
        slips.unit_key,
        slips.level,
        slips.country,
        'typo' as link,
        {{ respelt }} as doubt
    from names
    inner join slips on names.unit_stem = slips.key
    where
        slips.link in ('main', 'alias', 'stem')
        and {{ is_one_slip('slips.key', 'slips.other_key') }}
),

region_names as (
    select distinct
        name,
        country
    from meanings
    where level in ('country', 'admin1')
),

-- Within a country a name has only its surest meanings. Where that is a district, the
-- name is left to int_named_units, unless its column says that it is a state.
surest_meanings as materialized (
    select
        roles.*,
        units.*,
        meanings.link,
        meanings.doubt
    from meanings
    semi join region_names
        on meanings.name = region_names.name and meanings.country = region_names.country
    inner join roles on meanings.name = roles.name
    inner join units on meanings.unit_key = units.unit_key
    where
        case roles.role
            when 'country' then units.level = 'country'
            when 'admin1' then units.level = 'admin1' or units.sovereign is not null
            when 'admin2'
                then units.level <> 'country' and meanings.doubt < {{ respelt }}
            else true
        end
    qualify
        rank() over (
            partition by roles.name, roles.role, units.country
            order by
                roles.role = 'admin2' and units.level <> 'admin2', meanings.doubt
        ) = 1
        and units.level in ('country', 'admin1')
        -- Wales stands for the United Kingdom only where a country is asked for.
        and not (
            units.level = 'country'
            and meanings.link <> 'main'
            and bool_or(
                units.level = 'admin1'
                and meanings.link = 'main'
                and meanings.doubt = {{ whole }}
            ) over (partition by roles.name, roles.role, units.country)
        )
),

surest as materialized (
    select
        parts.scope_key,
        parts.depth,
        parts.is_finest,
        length(parts.unit_stem) as length,
        meanings.* exclude (meanings.name)
    from parts
    inner join surest_meanings as meanings
        on parts.name = meanings.name and parts.role = meanings.role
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
    -- Some files put a former or wider region above the state, in the state's column.
    or (
        doubt < {{ respelt }}
        and names_country
        and own_depth = {{ surroundings().index('admin2') + 1 }}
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
