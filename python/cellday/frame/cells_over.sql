-- $1 is the number of rows in the grid.
with parts as (
    select unnest(st_dump(st_geomfromwkb(wkb))).geom as shape from shapes
),

-- Cutting into rows first spares each cell a test against a whole coastline.
part_rows as (
    select
        shape,
        unnest(generate_series(
            greatest(floor((st_ymin(shape) + 90) * $1 / 180), 0)::bigint,
            least(floor((st_ymax(shape) + 90) * $1 / 180), $1 - 1)::bigint
        )) as row_index
    from parts
),

strips as (
    select
        row_index,
        unnest(st_dump(st_collectionextract(st_intersection(shape, st_makeenvelope(
            -180, row_index * 180 / $1 - 90, 180, (row_index + 1) * 180 / $1 - 90
        )), 3))).geom as piece
    from part_rows
),

strip_cells as (
    select
        row_index,
        piece,
        unnest(generate_series(
            floor((st_xmin(piece) + 180) * $1 / 180)::bigint,
            least(floor((st_xmax(piece) + 180) * $1 / 180), 2 * $1 - 1)::bigint
        )) as column_index
    from strips
)

-- The margin is a tenth of a millimetre: a shared edge is no overlap.
select distinct row_index * 2 * $1 + column_index + 1 as gid
from strip_cells
where
    st_intersects(piece, st_makeenvelope(
        column_index * 180 / $1 - 180 + 1e-9,
        row_index * 180 / $1 - 90 + 1e-9,
        (column_index + 1) * 180 / $1 - 180 - 1e-9,
        (row_index + 1) * 180 / $1 - 90 - 1e-9
    ))
order by gid
