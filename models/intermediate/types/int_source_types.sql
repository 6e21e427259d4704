{{ config(pre_hook="{{ load_seed('event_types') }}") }}

with counts as (
    select * from {{ ref('int_type_counts') }}
),

seed as (
    select
        scheme,
        lower(trim(source_type)) as source_type,
        nullif(lower(trim(type)), '') as type,
        family
    from {{ ref('event_types') }}
),

words as (
    select * from seed
    where scheme = 'words'
),

-- A user who writes `Protests` means `protest`.
named_types as (
    select
        given.list_key,
        given.origin,
        given.source_type,
        coalesce(words.type, given.word) as type
    from {{ ref('stg_type_names') }} as given
    left join words on given.word = words.source_type
),

type_families as (
    select
        coalesce(type, source_type) as type,
        min(family) as family
    from seed
    where type is not null or scheme = 'words'
    group by all
),

listed as (
    select
        counts.*,
        coalesce(declared.type, seed.type, counts.source_type) as listed_type,
        seed.family as listed_family
    from counts
    left join named_types as declared
        on
            counts.list_key = declared.list_key
            and counts.source_type = declared.source_type
            and declared.origin = 'format'
    left join seed
        on counts.type_scheme = seed.scheme and counts.source_type glob seed.source_type
    -- An exact value comes before a pattern, and a longer pattern before a shorter.
    qualify row_number() over (
        partition by counts.file_key, counts.type_scheme, counts.source_type
        order by
            counts.source_type = seed.source_type desc,
            length(seed.source_type) desc,
            seed.source_type asc
    ) = 1
),

-- The study may translate the file's own value, or the shared type that it stands for.
translated as (
    select
        listed.*,
        nullif(coalesce(by_value.type, by_type.type, listed.listed_type), '') as type
    from listed
    left join named_types as by_value
        on
            listed.list_key = by_value.list_key
            and listed.source_type = by_value.source_type
            and by_value.origin = 'study'
    left join named_types as by_type
        on
            listed.list_key = by_type.list_key
            and listed.listed_type = by_type.source_type
            and by_type.origin = 'study'
),

only_types as (
    select list(type) as types from named_types
    where origin = 'only_types'
)

select
    translated.file_key,
    translated.dataset_key,
    translated.type_scheme,
    translated.source_type,
    translated.type,
    coalesce(
        type_families.family,
        case
            when translated.type = translated.listed_type then translated.listed_family
        end
    ) as family,
    dense_rank() over (order by translated.dataset_key, translated.type)
        as list_type_key,
    only_types.types is null
    or coalesce(list_contains(only_types.types, translated.type), false)
    -- `only_types` says nothing about a file that has no types.
    or count(translated.type) over (partition by translated.file_key) = 0 as is_wanted,
    translated.row_count
from translated
cross join only_types
left join type_families on translated.type = type_families.type
