with datasets as (
    select * from {{ ref('stg_datasets') }}
),

steps as (
    select distinct step_date from {{ ref('int_calendar') }}
),

active as (
    select
        dataset,
        event_date,
        count(*) as active_cell_count,
        sum(event_count) as event_count
    from {{ ref('cell_days') }}
    group by dataset, event_date
),

unplaced as (
    select
        unplaced_rows.dataset_key,
        calendar.step_date,
        count(*) as unplaced_count
    from {{ ref('int_unplaced_rows') }} as unplaced_rows
    inner join {{ ref('int_calendar') }} as calendar
        on unplaced_rows.event_date = calendar.event_date
    where unplaced_rows.is_counted
    group by unplaced_rows.dataset_key, calendar.step_date
)

select
    datasets.dataset,
    steps.step_date as event_date,
    coalesce(active.active_cell_count, 0) as active_cell_count,
    coalesce(active.event_count, 0) as event_count,
    coalesce(unplaced.unplaced_count, 0) as unplaced_count
from datasets
cross join steps
left join active
    on datasets.dataset = active.dataset and steps.step_date = active.event_date
left join unplaced
    on
        datasets.dataset_key = unplaced.dataset_key
        and steps.step_date = unplaced.step_date
order by datasets.dataset_key, steps.step_date
