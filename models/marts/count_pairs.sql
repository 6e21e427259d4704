with cell_days as (
    select * from {{ ref('cell_days') }}
),

systems as (
    select dataset as system from {{ ref('stg_datasets') }}
    where not is_gold
),

steps as (
    select distinct
        step_date,
        step
    from {{ ref('int_calendar') }}
),

gold as (
    select * from cell_days
    where dataset = 'gold'
),

system_active as (
    select
        cell_days.dataset as system,
        cell_days.event_date,
        coalesce(gold.event_count, 0) as gold_count,
        cell_days.event_count as system_count,
        count(*) as cell_count
    from cell_days
    left join gold
        on cell_days.gid = gold.gid and cell_days.event_date = gold.event_date
    where cell_days.dataset <> 'gold'
    group by
        cell_days.dataset, cell_days.event_date, gold.event_count, cell_days.event_count
),

gold_active as (
    select
        event_date,
        event_count as gold_count,
        count(*) as cell_count
    from gold
    group by event_date, event_count
),

-- The gold list's cells, less those that the system shares, are the system's misses.
contributions as (
    select * from system_active
    union all
    select
        systems.system,
        gold_active.event_date,
        gold_active.gold_count,
        0 as system_count,
        gold_active.cell_count
    from gold_active
    cross join systems
    union all
    select
        system,
        event_date,
        gold_count,
        0 as system_count,
        -cell_count as cell_count
    from system_active
    where gold_count > 0
)

select
    contributions.system,
    steps.step,
    contributions.gold_count,
    contributions.system_count,
    sum(contributions.cell_count) as cell_count
from contributions
inner join steps on contributions.event_date = steps.step_date
group by
    contributions.system,
    steps.step,
    contributions.gold_count,
    contributions.system_count
having sum(contributions.cell_count) > 0
