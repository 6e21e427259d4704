with datasets as (
    select * from {{ ref('stg_datasets') }}
),

scored as (
    select * from {{ ref('row_counts') }}
    where status = 'scored'
),

unplaced as (
    select
        dataset_key,
        count(*) as unplaced_count
    from {{ ref('int_unplaced_rows') }}
    where is_counted
    group by dataset_key
),

matched as (
    select
        dataset_key,
        rule_key,
        sum(match_count) as match_count,
        -- In one order, so that the sum is the same to the last digit on every run.
        sum(quality order by system_node_key) filter (where quality is not null)
            as quality_sum
    from {{ ref('int_node_matches') }}
    group by dataset_key, rule_key
),

counts as (
    select
        datasets.dataset_key,
        rules.rule_key,
        datasets.dataset as system,
        rules.rule,
        own.row_count as system_count,
        coalesce(unplaced.unplaced_count, 0) as unplaced_count,
        gold.row_count as gold_count,
        coalesce(matched.match_count, 0) as match_count,
        case when rules.kind = 'weighted' then coalesce(matched.quality_sum, 0) end
            as quality_sum
    from datasets
    cross join {{ ref('stg_rules') }} as rules
    inner join scored as own on datasets.dataset = own.dataset
    inner join scored as gold on gold.dataset = 'gold'
    left join unplaced on datasets.dataset_key = unplaced.dataset_key
    left join matched
        on
            datasets.dataset_key = matched.dataset_key
            and rules.rule_key = matched.rule_key
    where not datasets.is_gold
)

select
    system,
    rule,
    system_count,
    unplaced_count,
    gold_count,
    match_count,
    {{ match_ratios('match_count') }},
    quality_sum,
    quality_sum / nullif(match_count, 0) as quality,
    (quality_sum / greatest(match_count, 1) + f1) / 2 as mercury_score
from counts
order by dataset_key, rule_key
