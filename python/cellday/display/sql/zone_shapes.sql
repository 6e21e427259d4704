-- The gazetteer's first-level units are stored without outlines; `borders` has most.
select
    grid_cells.gid as key,
    coalesce(st_aswkb(st_geomfromtext(grid_cells.wkt))::blob, borders.wkb) as wkb
from grid_cells
left join units
    on
        grid_cells.name = units.name
        and grid_cells.latitude = units.latitude
        and grid_cells.longitude = units.longitude
left join borders on units.admin1_id = borders.admin1_id
where grid_cells.wkt is not null or borders.wkb is not null
