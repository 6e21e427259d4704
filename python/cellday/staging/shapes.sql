with polygons as (
    select
        gid,
        name,
        st_collectionextract(st_makevalid(st_transform(
            st_force2d(st_geomfromwkb(wkb)), $crs, 'OGC:CRS84', always_xy := true
        )), 3) as shape
    from features
    where wkb is not null
)

select
    $purpose as role,
    gid,
    name,
    st_astext(shape) as wkt,
    st_xmin(shape) > -181 and st_xmax(shape) < 181
    and st_ymin(shape) > -91 and st_ymax(shape) < 91 as is_on_globe
from polygons
where not st_isempty(shape)
order by gid
