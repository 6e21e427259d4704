with names as (
    select distinct unnest([name, {{ surroundings() | join(', ') }}]) as name
    from {{ ref('int_readings') }}
),

worded as materialized (
    select
        name,
        gazetteer.words(name) as words
    from names
    where name is not null
),

-- UCDP adds a unit's former name in brackets.
unbracketed as materialized (
    select
        *,
        case
            when contains(name, '(') then gazetteer.words(split_part(name, '(', 1))
            else words
        end as unit_words
    from worded
)

select
    name,
    words,
    gazetteer.joined(words) as key,
    gazetteer.joined(gazetteer.without_town_words(words)) as town_stem,
    gazetteer.joined(gazetteer.without_unit_words(unit_words)) as unit_stem
from unbracketed
