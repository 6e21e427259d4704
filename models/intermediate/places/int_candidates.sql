{#- The steps of the search. The first that has a place to offer decides. -#}
{%- set steps = [
    'override', 'gold', 'table', 'as_written', 'respelled', 'border', 'other_reading',
    'namesake', 'typo', 'sound', 'part', 'unknown_name', 'unit',
] -%}

with candidates as (
    select * from {{ ref('int_town_candidates') }}
    union all by name
    select
        *,
        true as knows_units
    from {{ ref('int_unit_candidates') }}
    union all by name
    select
        *,
        true as knows_units
    from {{ ref('int_namesake_candidates') }}
    union all by name
    select * from {{ ref('int_override_candidates') }}
)

select
    candidates.name_key,
    candidates.reading,
    candidates.scope_key,
    candidates.key,
    candidates.town_id,
    case
        when candidates.method = 'override' then candidates.name
        else concat_ws(
            ', ',
            candidates.name,
            case
                when admin1.name <> candidates.name or candidates.precision <> 'admin1'
                    then admin1.name
            end,
            candidates.country
        )
    end as resolved_name,
    candidates.latitude,
    candidates.longitude,
    candidates.precision,
    candidates.country,
    candidates.admin1_id,
    candidates.admin2_id,
    coalesce(candidates.knows_units, false) as knows_units,
    coalesce(candidates.population, 0) as population,
    candidates.source_file,
    candidates.method,
    candidates.step,
    list_position({{ steps }}, candidates.step) as step_rank,
    candidates.refusal,
    coalesce(candidates.remoteness, 4) as remoteness,
    candidates.district_km,
    cast(candidates.size as double) as size,
    coalesce(candidates.is_weak, false) as is_weak,
    coalesce(candidates.has_unknown_name, false) as has_unknown_name,
    coalesce(candidates.names_region, false) as names_region
from candidates
left join {{ source('gazetteer', 'units') }} as admin1
    on candidates.admin1_id = admin1.unit_id
where
    {{ has_names(ref('int_names')) }}
    and (candidates.latitude is not null or candidates.method = 'override')
qualify row_number() over (
    partition by
        candidates.name_key,
        candidates.name,
        candidates.latitude,
        candidates.longitude,
        candidates.precision
    order by
        candidates.refusal asc nulls first,
        step_rank asc,
        candidates.reading asc,
        coalesce(candidates.remoteness, 4) asc,
        candidates.size desc,
        candidates.district_km asc,
        candidates.has_unknown_name asc,
        candidates.town_id asc,
        candidates.key asc
) = 1
-- A name after a venue may be a state's. An override takes it only where a town would.
and (
    candidates.method <> 'override'
    or candidates.step = 'override'
    or bool_or(
        candidates.method <> 'override'
        and candidates.precision = 'city'
        and candidates.refusal is null
    ) over (partition by candidates.name_key, candidates.reading)
)
