-- Where the map draws each cell or zone that it has something to say about: as itself
-- among the zones, or in one of the squares, which are numbered row by row.
select
    gid,
    if(
        $are_zones,
        row_number() over (order by gid) - 1,
        floor((latitude - $south) / $degrees) * $width
        + floor((if(longitude < $cut, longitude + 360, longitude) - $west) / $degrees)
    )::bigint as position
from grid_cells
where
    $are_zones
    or gid in (select cell_scores.gid from cell_scores)
    or gid in (select main_towns.gid from main_towns)
