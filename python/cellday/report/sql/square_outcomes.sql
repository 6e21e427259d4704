with squares as (
    select
        gid,
        floor((latitude - $south) / $degrees) * $width
        + floor((if(longitude < $cut, longitude + 360, longitude) - $west) / $degrees)
            as position
    from grid_cells
    where latitude is not null
)

select
    list_position($systems, system) - 1 as list,
    position::bigint as position,
    sum(tp)::bigint as tp,
    sum(fn)::bigint as fn,
    sum(fp)::bigint as fp
from cell_scores
inner join squares on cell_scores.gid = squares.gid
where list_contains($systems, system)
group by system, position
order by list, position
limit $most
