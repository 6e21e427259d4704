-- On which cell-days does the gold list have events and no system any?
with gold_only as (
    select
        gid,
        event_date,
        sum(event_count) as gold_count
    from cell_days
    group by gid, event_date
    having bool_and(dataset = 'gold')
)

select
    gold_only.event_date,
    gold_only.gid,
    grid_cells.latitude,
    grid_cells.longitude,
    gold_only.gold_count
from gold_only
inner join grid_cells on gold_only.gid = grid_cells.gid
order by gold_only.gold_count desc, gold_only.event_date asc, gold_only.gid asc
