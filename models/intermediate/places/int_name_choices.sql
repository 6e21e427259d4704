with results as (
    select * from {{ ref('int_nominatim_results') }}
),

in_area as (
    {{ points_in_area('results', ref('int_list_countries'), ref('stg_shapes')) }}
),

first_results as (
    select results.* from results
    left join in_area
        on results.latitude = in_area.latitude and results.longitude = in_area.longitude
    qualify row_number() over (
        partition by results.place_key
        order by in_area.latitude is null, results.position
    ) = 1
),

by_nominatim as (
    select
        chosen.*,
        'nominatim' as method,
        bool_or({{ km_between('chosen', 'results') }} > {{ same_place_km() }})
            as is_ambiguous
    from first_results as chosen
    inner join results on chosen.place_key = results.place_key
    group by all
),

-- A name that Nominatim was asked for has its answer, or else at most the named unit.
by_gazetteer as (
    select * from {{ ref('int_ranked_candidates') }}
    where
        is_chosen
        and place_key not in (select results.place_key from results)
        and (method = 'unit' or place_key not in (
            select questions.place_key from {{ ref('int_nominatim_questions') }}
                as questions
        ))
),

choices as (
    select * from by_gazetteer
    union all by name
    select * from by_nominatim
)

select
    place_key,
    scope_key,
    latitude,
    longitude,
    precision,
    method,
    resolved_name,
    is_ambiguous,
    doubt,
    position as nominatim_position,
    coalesce(knows_units, false) as knows_units,
    town_id,
    admin2_id,
    admin1_id,
    case when method <> 'nominatim' then country end as country
from choices
where latitude is not null
