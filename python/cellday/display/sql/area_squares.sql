-- The squares of a picture that hold a cell's or zone's centre, numbered row by row.
select distinct
    (
        floor((latitude - $south) / $degrees) * $width
        + floor((if(longitude < $cut, longitude + 360, longitude) - $west) / $degrees)
    )::bigint as position
from grid_cells
where latitude is not null
order by position
