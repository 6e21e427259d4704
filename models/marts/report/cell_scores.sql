with cell_days as (
    select * from {{ ref('cell_days') }}
),

systems as (
    select dataset as system from {{ ref('stg_datasets') }}
    where dataset_key > 0
),

gold_days as (
    select
        gid,
        event_date
    from cell_days
    where dataset = 'gold'
),

gold_cells as (
    select
        gid,
        count(*) as active_count
    from gold_days
    group by gid
),

system_cells as (
    select
        cell_days.dataset as system,
        cell_days.gid,
        count(gold_days.gid) as tp,
        count(*) - count(gold_days.gid) as fp
    from cell_days
    left join gold_days
        on cell_days.gid = gold_days.gid and cell_days.event_date = gold_days.event_date
    where cell_days.dataset != 'gold'
    group by cell_days.dataset, cell_days.gid
),

-- Every active gold cell-day starts as a miss, and each hit takes one away.
contributions as (
    select
        system,
        gid,
        tp,
        fp,
        -tp as fn
    from system_cells
    union all
    select
        systems.system,
        gold_cells.gid,
        0 as tp,
        0 as fp,
        gold_cells.active_count as fn
    from systems
    cross join gold_cells
)

select
    system,
    gid,
    sum(tp) as tp,
    sum(fp) as fp,
    sum(fn) as fn
from contributions
group by system, gid
