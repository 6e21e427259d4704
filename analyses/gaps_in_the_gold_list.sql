-- Where do several systems report an event that the gold list lacks?
with system_days as (
    select
        gid,
        event_date,
        count(*) as system_count,
        string_agg(dataset, ', ' order by dataset) as systems
    from cell_days
    group by gid, event_date
    having count(*) > 1 and not bool_or(dataset = 'gold')
)

select
    system_days.event_date,
    system_days.gid,
    grid_cells.latitude,
    grid_cells.longitude,
    system_days.system_count,
    system_days.systems
from system_days
inner join grid_cells on system_days.gid = grid_cells.gid
order by system_days.system_count desc, system_days.event_date asc, system_days.gid asc
