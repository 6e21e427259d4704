with alike as (
    select
        dataset,
        count(*) as event_count
    from {{ ref('events') }}
    where status = 'scored'
    group by dataset, event_date, end_date, latitude, longitude, type
),

repeats as (
    select
        dataset,
        sum(event_count) as scored_count,
        sum(event_count - 1) as repeat_count
    from alike
    group by dataset
),

counts as (
    select
        datasets.dataset_key,
        datasets.dataset,
        coalesce(repeats.scored_count, 0) as scored_count,
        coalesce(repeats.repeat_count, 0) as repeat_count
    from {{ ref('stg_datasets') }} as datasets
    left join repeats on datasets.dataset = repeats.dataset
),

unplaced as (
    select
        dataset_key,
        count(*) as row_count
    from {{ ref('int_unplaced_rows') }}
    group by dataset_key
)

select
    counts.dataset,
    counts.scored_count,
    coalesce(unplaced.row_count, 0) as unplaced_row_count,
    coalesce(unplaced.row_count, 0)
    / nullif(counts.scored_count + coalesce(unplaced.row_count, 0), 0)
        as unplaced_share,
    counts.repeat_count,
    counts.repeat_count / nullif(counts.scored_count, 0) as repeat_share
from counts
left join unplaced on counts.dataset_key = unplaced.dataset_key
order by counts.dataset_key
