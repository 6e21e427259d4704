select
    list_position($systems, cell_scores.system) - 1 as list,
    positions.position,
    sum(cell_scores.tp)::bigint as tp,
    sum(cell_scores.fn)::bigint as fn,
    sum(cell_scores.fp)::bigint as fp
from cell_scores
inner join positions on cell_scores.gid = positions.gid
where list_contains($systems, cell_scores.system) and positions.position is not null
group by cell_scores.system, positions.position
order by list, positions.position
limit $most
