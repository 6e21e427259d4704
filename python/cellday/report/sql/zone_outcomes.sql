with zones as (
    select
        gid,
        row_number() over (order by gid) - 1 as position
    from grid_cells
)

select
    list_position($systems, system) - 1 as list,
    position,
    tp,
    fn,
    fp
from cell_scores
inner join zones on cell_scores.gid = zones.gid
where list_contains($systems, system)
order by list, position
limit $most
