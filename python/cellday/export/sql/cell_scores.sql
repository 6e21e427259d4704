select
    cell_scores.system,
    cell_scores.gid,
    cell_scores.tp,
    cell_scores.fn,
    cell_scores.fp,
    cell_scores.tp / nullif(cell_scores.tp + cell_scores.fp, 0) as precision,
    cell_scores.tp / nullif(cell_scores.tp + cell_scores.fn, 0) as recall,
    grid_cells.name,
    grid_cells.latitude,
    grid_cells.longitude,
    shapes.wkb as geometry  -- noqa: RF04
from cell_scores
inner join grid_cells on cell_scores.gid = grid_cells.gid
left join shapes on cell_scores.gid = shapes.key
order by cell_scores.system, cell_scores.gid
