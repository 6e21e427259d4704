with gold as (
    select * from {{ ref('events') }}
    where dataset = 'gold' and status = 'scored'
),

outcomes as (
    select
        system,
        rule,
        gold_event_key as event_key,
        system_event_key,
        true as has_candidate
    from {{ ref('matches') }}
    union all
    select
        system,
        rule,
        event_key,
        null as system_event_key,
        cause = 'already_taken' as has_candidate
    from {{ ref('unmatched_events') }}
    where side = 'gold'
)

select
    outcomes.system,
    outcomes.rule,
    gold.event_key,
    outcomes.system_event_key is not null as is_detected,
    outcomes.has_candidate,
    outcomes.system_event_key,
    gold.event_date,
    {{ day_number('greatest(gold.end_date, gold.event_date)') }}
    - {{ day_number('gold.event_date') }} + 1 as span_days,
    gold.type,
    gold.subtype,
    gold.actor,
    gold.target,
    gold.deaths,
    gold.precision,
    gold.town_population,
    gold.country,
    gold.admin1,
    gold.gid,
    gold.latitude,
    gold.longitude
from outcomes
inner join {{ ref('stg_rules') }} as rules on outcomes.rule = rules.rule
inner join gold on outcomes.event_key = gold.event_key
where rules.rule_key = 1
