with zones as (
    select
        gid,
        st_geomfromwkb(wkb) as shape
    from shapes
),

found as (
    select
        points.position,
        min(zones.gid) as gid
    from points
    inner join zones
        on st_intersects(zones.shape, st_point(points.longitude, points.latitude))
    group by points.position
)

select found.gid
from points
left join found on points.position = found.position
order by points.position
