with daily as (
    select * from {{ ref('daily_scores') }}
),

cell_day as (
    select * from {{ ref('cell_day_scores') }}
),

first_rule as (
    select rule from {{ ref('stg_rules') }}
    where rule_key = 1
),

matching as (
    select match_scores.*
    from {{ ref('match_scores') }} as match_scores
    inner join first_rule on match_scores.rule = first_rule.rule
),

date_ranges as (
    select
        dataset,
        min(first_date) as first_date,
        max(last_date) as last_date
    from {{ ref('int_tallies') }}
    where status = 'scored'
    group by dataset
)

select
    matching.system,
    matching.system_count as scored_count,
    matching.unplaced_count,
    date_ranges.first_date,
    date_ranges.last_date,
    daily.pearson as daily_pearson,
    daily.spearman as daily_spearman,
    daily.rmse as daily_rmse,
    cell_day.pearson as cell_day_pearson,
    cell_day.spearman as cell_day_spearman,
    cell_day.rmse as cell_day_rmse,
    cell_day.precision as cell_day_precision,
    cell_day.recall as cell_day_recall,
    cell_day.f1 as cell_day_f1,
    matching.rule,
    matching.precision as match_precision,
    matching.recall as match_recall,
    matching.f1 as match_f1,
    rank() over (
        order by
            matching.f1 desc nulls last,
            cell_day.f1 desc nulls last,
            cell_day.pearson desc nulls last
    ) as rank
from matching
inner join daily on matching.system = daily.system
inner join cell_day on matching.system = cell_day.system
left join date_ranges on matching.system = date_ranges.dataset
order by rank, matching.system
