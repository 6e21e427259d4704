with places as (
    select
        unit_key as position,
        level as kind,
        name,
        aliases,
        population,
        country,
        admin1_id
    from gazetteer.units
    where level in ('country', 'admin1')
    union all
    select
        town_id as position,
        'town' as kind,
        name,
        aliases,
        population,
        country,
        admin1_id
    from gazetteer.towns
    where kind = 'town'
),

spellings as (
    select
        *,
        -- Other names as English text would have them: no codes, no machine spellings.
        unnest(list_prepend(name, list_filter(
            list_sort(list_distinct(aliases)),
            lambda alias: alias <> name
            and regexp_full_match(alias, '[A-Z][ -~]*[a-z][ -~]*')
            and length(gazetteer.joined(gazetteer.words(alias))) > 2
        ))) as spelling
    from places
    where coalesce(
        list_contains(cast(getvariable('countries') as varchar[]), country), true
    )
)

select
    spellings.spelling as name,
    spellings.kind,
    spellings.population,
    spellings.country,
    admin1.name as admin1,
    spellings.spelling = spellings.name as is_main,
    spellings.name as main_name
from spellings
left join gazetteer.units as admin1 on spellings.admin1_id = admin1.unit_id
order by
    is_main desc,
    spellings.kind = 'town' asc,
    spellings.position asc,
    spellings.spelling asc
