with choices as (
    select * from {{ ref('int_name_choices') }}
),

candidates as (
    select
        ranked.place_key,
        ranked.rank,
        ranked.is_chosen
        and coalesce(choices.method = ranked.method, false) as is_chosen,
        ranked.resolved_name,
        ranked.latitude,
        ranked.longitude,
        ranked.precision,
        ranked.population,
        ranked.method,
        ranked.source_file,
        case
            when ranked.method = 'override' and ranked.latitude is null
                then 'the study''s overrides keep the name unplaced'
            when ranked.is_chosen and coalesce(choices.method <> ranked.method, true)
                then 'Nominatim was asked for this name'
            else ranked.reason
        end as reason
    from {{ ref('int_ranked_candidates') }} as ranked
    left join choices on ranked.place_key = choices.place_key
    union all
    select
        results.place_key,
        results.position as rank,
        results.position = choices.nominatim_position as is_chosen,
        results.resolved_name,
        results.latitude,
        results.longitude,
        results.precision,
        null as population,
        'nominatim' as method,
        null as source_file,
        case
            when results.position < choices.nominatim_position
                then 'outside the study''s area'
            when results.position > choices.nominatim_position
                then 'later in Nominatim''s answer'
            else 'first in Nominatim''s answer, of those in the area if any is'
        end as reason
    from {{ ref('int_nominatim_results') }} as results
    inner join choices on results.place_key = choices.place_key
)

select
    candidates.place_key,
    concat_ws(
        ', ',
        locations.city,
        locations.place,
        locations.admin2,
        locations.admin1,
        locations.country
    ) as name,
    row_number() over (
        partition by candidates.place_key
        order by candidates.is_chosen desc, candidates.rank asc, candidates.method asc
    ) as rank,
    candidates.is_chosen,
    candidates.resolved_name,
    candidates.latitude,
    candidates.longitude,
    candidates.precision,
    nullif(candidates.population, 0) as population,
    candidates.method,
    candidates.source_file,
    candidates.reason
from candidates
inner join {{ ref('int_locations') }} as locations
    on candidates.place_key = locations.place_key
order by candidates.place_key asc, candidates.is_chosen desc, candidates.rank asc
