with cells as (
    select
        area.gid,
        {{ cell_polygon('area.gid', 'settings.cell_degrees') }} as shape
    from {{ ref('int_area_cells') }} as area
    cross join {{ ref('stg_study') }} as settings
    where settings.cell_degrees is not null
)

select
    gid,
    null as name,
    round((st_ymin(shape) + st_ymax(shape)) / 2, 9) as latitude,
    round((st_xmin(shape) + st_xmax(shape)) / 2, 9) as longitude,
    st_astext(shape) as wkt
from cells
union all
select
    zones.gid,
    zones.name,
    zones.latitude,
    zones.longitude,
    zones.wkt
from {{ ref('int_zones') }} as zones
inner join {{ ref('int_area_cells') }} as area on zones.gid = area.gid
order by gid
