-- A cell's number is arithmetic. This holds it against the cell's own polygon.
with points as (
    select distinct
        gid,
        st_point(longitude, latitude) as spot
    from {{ ref('events') }}
    where status = 'scored'
)

select points.gid
from points
left join {{ ref('grid_cells') }} as cells on points.gid = cells.gid
where
    cells.gid is null
    or not st_dwithin(st_geomfromtext(cells.wkt), points.spot, 1e-9)
