with group_matches as (
    select * from {{ ref('int_group_matches') }}
),

rules as (
    select * from {{ ref('stg_rules') }}
),

datasets as (
    select * from {{ ref('stg_datasets') }}
),

sides as (
    select
        dataset_key,
        rule_key,
        dimension,
        {%- for side in ['system', 'gold'] %}
            sum(case when side = '{{ side }}' then event_count else 0 end)
                as {{ side }}_count,
            sum(case when side = '{{ side }}' then match_count else 0 end)
                as {{ side }}_match_count,
        {%- endfor %}
        group_name
    from group_matches
    group by dataset_key, rule_key, dimension, group_name
)

select
    datasets.dataset as system,
    rules.rule,
    sides.dimension,
    sides.group_name,
    sides.system_count,
    sides.system_match_count,
    sides.gold_count,
    sides.gold_match_count,
    sides.system_match_count / nullif(sides.system_count, 0) as precision,
    sides.gold_match_count / nullif(sides.gold_count, 0) as recall
from sides
inner join rules on sides.rule_key = rules.rule_key
inner join datasets on sides.dataset_key = datasets.dataset_key
order by sides.dataset_key, sides.rule_key, sides.dimension, sides.group_name
