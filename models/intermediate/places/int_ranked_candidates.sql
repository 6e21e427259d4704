with list_countries as (
    select * from {{ ref('int_list_countries') }}
),

in_area as (
    {{ points_in_area(ref('int_candidates'), 'list_countries', ref('stg_shapes')) }}
),

locations as materialized (
    select
        locations.place_key,
        {{ list_of('locations') }} as list,
        names.name_key
    from {{ ref('int_locations') }} as locations
    inner join {{ ref('int_names') }} as names on {{ same_names('locations', 'names') }}
    where locations.latitude is null
),

in_context as materialized (
    select
        locations.place_key,
        locations.list,
        candidates.*,
        in_area.latitude is not null as is_in_area,
        own.country is not null as is_in_list,
        in_area.latitude is not null or own.country is not null as is_at_home,
        locations.list in (
            select list_countries.list from list_countries
            where list_countries.is_confined
        ) as is_confined,
        candidates.population >= {{ well_known_population() }} as is_well_known
    from locations
    inner join {{ ref('int_candidates') }} as candidates
        on locations.name_key = candidates.name_key
    left join in_area
        on
            candidates.latitude = in_area.latitude
            and candidates.longitude = in_area.longitude
    left join list_countries as own
        on locations.list = own.list and candidates.country = own.country
),

-- "Hillcrest, CA" in a list about the US is a Californian place that the gazetteer
-- lacks sooner than the village in Canada.
at_home_by_another_meaning as (
    select distinct
        in_context.place_key,
        in_context.scope_key
    from in_context
    inner join {{ ref('int_named_regions') }} as regions
        on in_context.scope_key = regions.scope_key
    inner join list_countries on regions.country = list_countries.country
    where
        in_context.names_region
        and not in_context.is_at_home
        and regions.is_exact
        and regions.country <> in_context.country
        and (list_countries.is_in_area or in_context.list = list_countries.list)
),

screened as (
    select
        in_context.* replace (
            case
                when in_context.refusal is not null or in_context.method = 'override'
                    then in_context.refusal
                -- Minsk is not Mińsk Mazowiecki, even in a list with Polish towns.
                when
                    in_context.is_at_home
                    and in_context.is_weak
                    and in_context.precision = 'city'
                    and not in_context.is_well_known
                    and bool_or(
                        in_context.method = 'exact'
                        and in_context.refusal is null
                        and not in_context.is_at_home
                        and in_context.is_well_known
                        and in_context.precision = 'city'
                    ) over (partition by in_context.place_key)
                    then 'a weak reading of the own name of a city abroad'
                when in_context.is_at_home then null
                -- A district yields to a town, but England's Surrey not to Canada's.
                when
                    in_context.is_confined
                    and not in_context.names_region
                    and in_context.population < max(in_context.population) filter (
                        where in_context.is_at_home
                        and {{ is_named_district('in_context.') }}
                    ) over (partition by in_context.place_key)
                    then 'a larger district in the list''s countries has this name'
                when in_context.has_unknown_name and not in_context.names_region
                    then 'a name around it is unknown'
                when in_context.is_weak and in_context.is_confined
                    then 'a weak reading outside the list''s countries'
                -- Bombay does not go to a hamlet of that name for being barred from
                -- Mumbai.
                when
                    in_context.is_confined
                    and not in_context.names_region
                    and in_context.size < max(in_context.size) filter (
                        where in_context.is_weak and in_context.refusal is null
                    ) over (partition by in_context.place_key, in_context.step)
                    then 'outside the list''s countries, and not the likeliest abroad'
                when elsewhere.place_key is not null and not in_context.is_well_known
                    then 'its unit''s name also has a meaning in the list''s countries'
            end as refusal
        )
    from in_context
    left join at_home_by_another_meaning as elsewhere
        on
            in_context.place_key = elsewhere.place_key
            and in_context.scope_key = elsewhere.scope_key
),

ordered as materialized (
    select
        *,
        row_number() over (
            partition by place_key
            order by
                refusal is not null asc,
                step_rank asc,
                if(step = 'other_reading', reading, 0) asc,
                remoteness asc,
                is_in_area desc,
                is_in_list desc,
                size desc,
                district_km asc,
                latitude asc,
                longitude asc,
                resolved_name asc,
                precision asc
        ) as rank
    from screened
),

-- Each candidate beside the first of its name.
compared as materialized (
    select
        own.*,
        own.refusal is null
        and own.step_rank = leader.step_rank
        and {{ km_between('own', 'leader') }} > {{ same_place_km() }}
        -- Two sources seldom put one district's middle at the same point.
        and not (
            own.precision = 'admin2'
            and leader.precision = 'admin2'
            and own.country = leader.country
            and coalesce(own.admin1_id = leader.admin1_id, true)
            and (own.step <> 'namesake' or {{ km_between('own', 'leader') }} < 100)
        ) as is_rival,
        case
            when own.step_rank > leader.step_rank then 'found by a less sure method'
            when own.step = 'other_reading' and own.reading > leader.reading
                then 'found by a less plain reading'
            when own.remoteness > leader.remoteness
                then 'a worse fit to the other names'
            when own.is_in_area < leader.is_in_area then 'outside the study''s area'
            when own.is_in_list < leader.is_in_list then 'outside the list''s countries'
            when own.size < leader.size then 'smaller'
            else 'no larger'
        end as shortfall,
        is_rival
        and shortfall in ('smaller', 'no larger')
        and (
            own.step in ('namesake', 'unit')
            -- A slip that can be mended in two ways is open, whatever the towns' sizes.
            or own.size > leader.size
            / if(own.step = 'typo' and own.key <> leader.key, 100, 10)
        ) as is_close_rival,
        leader.step in ('typo', 'sound', 'part', 'namesake', 'unit')
        or (leader.has_unknown_name and not leader.is_well_known) as is_leader_a_guess,
        leader.step = 'unit' as is_leader_a_unit
    from ordered as own
    inner join ordered as leader on own.place_key = leader.place_key and leader.rank = 1
),

contests as (
    select
        place_key,
        bool_or(is_rival) as is_ambiguous,
        bool_or(is_close_rival and is_leader_a_guess) as is_open,
        arg_min(resolved_name, rank) filter (where is_close_rival) as close_rival
    from compared
    group by place_key
),

-- A wrong place is worse than none: a guess stands only without a rival of like size.
decided as (
    select
        compared.* replace (
            coalesce(
                compared.refusal,
                case
                    when
                        contests.is_open
                        and (compared.step <> 'unit' or compared.is_leader_a_unit)
                        then 'the name is only guessed, and fits several places'
                end
            ) as refusal
        ),
        coalesce(contests.is_ambiguous, false) and not coalesce(contests.is_open, false)
            as is_ambiguous,
        contests.close_rival
    from compared
    inner join contests on compared.place_key = contests.place_key
),

reranked as (
    select
        * replace (row_number() over best_first as rank),
        lead(if(refusal is null, shortfall, null)) over best_first as next_shortfall
    from decided
    window best_first as (partition by place_key order by refusal is not null, rank)
)

select
    place_key,
    rank,
    rank = 1 and refusal is null as is_chosen,
    case
        when refusal is not null then refusal
        when rank > 1 then shortfall
        when method = 'override' then 'the study''s overrides say so'
        when step = 'unit' then 'the row names this unit, and its town was not found'
        when step = 'namesake' then 'this district has the name, and no town has'
        when next_shortfall is null then 'no other place fits'
        else 'the next best place is ' || next_shortfall
    end as reason,
    refusal is not null as is_refused,
    scope_key,
    town_id,
    resolved_name,
    latitude,
    longitude,
    precision,
    country,
    admin1_id,
    admin2_id,
    knows_units,
    population,
    source_file,
    method,
    is_in_area,
    is_ambiguous,
    case
        when method = 'override' then null
        when step = 'unit'
            then 'not found, so placed at the middle of ' || resolved_name
        when step = 'namesake'
            then 'no town has this name, so placed at the middle of ' || resolved_name
        when method in ('typo', 'sound') or step = 'part'
            then 'taken for a spelling of ' || resolved_name
        when method = 'border'
            then 'taken for ' || resolved_name || ', outside the named unit'
        when district_km > 2 * {{ same_place_km() }}
            then 'taken for ' || resolved_name || ', far from the other place named'
        when close_rival = resolved_name
            then printf(
                'taken for %s at %.2f, %.2f, but another place there has that name',
                resolved_name, latitude, longitude
            )
        when close_rival is not null
            then 'taken for ' || resolved_name || ', but may be ' || close_rival
        when has_unknown_name
            then 'taken for ' || resolved_name || ', though a name around it is unknown'
        when is_confined and not (is_at_home or names_region)
            then 'taken for ' || resolved_name || ', outside the list''s countries'
    end as doubt
from reranked
