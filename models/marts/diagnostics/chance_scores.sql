with shifted as (
    select
        rule_key,
        dataset_key,
        count(*) as shift_count,
        avg(match_count) as match_count
    from {{ ref('int_chance_matches') }}
    group by rule_key, dataset_key
),

-- A shift changes no list's size, so the mean scores are those of the mean count.
chance as (
    select
        datasets.dataset_key,
        rules.rule_key,
        scores.system,
        scores.rule,
        scores.f1 as own_f1,
        coalesce(shifted.shift_count, 0) as shift_count,
        {{ match_ratios('shifted.match_count', 'scores') }}
    from {{ ref('match_scores') }} as scores
    inner join {{ ref('stg_rules') }} as rules on scores.rule = rules.rule
    inner join {{ ref('stg_datasets') }} as datasets on scores.system = datasets.dataset
    left join shifted
        on
            rules.rule_key = shifted.rule_key
            and datasets.dataset_key = shifted.dataset_key
    where rules.days is not null
)

select
    system,
    rule,
    shift_count,
    precision,
    recall,
    f1,
    (own_f1 - f1) / nullif(1 - f1, 0) as skill
from chance
order by dataset_key, rule_key
