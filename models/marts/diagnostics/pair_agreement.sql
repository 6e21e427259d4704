with pairs as (
    select
        matches.system,
        matches.rule,
        matches.distance_km,
        -- A rule without dates pairs a place's events whatever their days.
        case when rules.timing <> 'undated' then matches.day_gap end as day_gap,
        case
            when rules.timing <> 'undated'
                then
                    own.event_date between gold.event_date
                    and greatest(gold.event_date, gold.end_date)
        end as is_same_day,
        own.type = gold.type as is_same_type,
        {{ is_among('own.actor', 'gold.actor') }} as is_same_actor,
        own.deaths = gold.deaths as is_same_deaths,
        own.deaths - gold.deaths as deaths_error
    from {{ ref('matches') }} as matches
    inner join {{ ref('stg_rules') }} as rules on matches.rule = rules.rule
    inner join {{ ref('events') }} as own
        on matches.system_event_key = own.event_key
    inner join {{ ref('events') }} as gold
        on matches.gold_event_key = gold.event_key
)

-- From the scores, so that a system with no pair still gets a row.
select
    scores.system,
    scores.rule,
    count(pairs.system) as pair_count,
    {%- for field in ['type', 'actor', 'deaths'] %}
        count(pairs.is_same_{{ field }}) as {{ field }}_pair_count,
        avg(cast(pairs.is_same_{{ field }} as int)) as {{ field }}_agreement,
    {%- endfor %}
    avg(pairs.deaths_error) as deaths_mean_error,
    avg(abs(pairs.deaths_error)) as deaths_mean_absolute_error,
    quantile_cont(pairs.distance_km, 0.5) as median_distance_km,
    quantile_cont(pairs.distance_km, 0.9) as p90_distance_km,
    avg(cast(pairs.is_same_day as int)) as same_day_share,
    quantile_cont(pairs.day_gap, 0.5) as median_day_gap,
    quantile_cont(pairs.day_gap, 0.9) as p90_day_gap
from {{ ref('match_scores') }} as scores
left join pairs on scores.system = pairs.system and scores.rule = pairs.rule
group by scores.system, scores.rule
order by scores.system, scores.rule
