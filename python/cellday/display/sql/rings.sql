-- The simplified rings of `shapes` that reach into a box, which may run past 180 east.
with parts as (
    select
        key,
        unnest(st_dump(st_collectionextract(st_geomfromwkb(wkb), 3))).geom as part
    from shapes
),

shown as (
    select
        key,
        shifts.shift,
        st_simplify(part, $tolerance) as part
    from parts, (values (-360), (0), (360)) as shifts (shift)
    where
        st_xmax(part) + shifts.shift > $west and st_xmin(part) + shifts.shift < $east
        and st_ymax(part) > $south and st_ymin(part) < $north
),

pieces as (
    select
        key,
        shift,
        unnest(st_dump(part)).geom as piece
    from shown
),

rings as (
    select
        key,
        shift,
        unnest(piece::polygon_2d::struct(x double, y double)[][]) as ring
    from pieces
    where st_dimension(piece) = 2 and not st_isempty(piece)
)

select
    rings.key,
    [vertex.x + rings.shift for vertex in rings.ring] as x,
    [vertex.y for vertex in rings.ring] as y
from rings
order by all
