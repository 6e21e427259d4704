with parts as (
    select unnest(st_dump(st_geomfromwkb(wkb))).geom as shape from shapes
),

-- Cutting into rows first spares each cell a test against a whole coastline.
part_rows as (
    select
        shape,
        unnest(generate_series(
            greatest(floor((st_ymin(shape) + 90) * $rows / 180), 0)::bigint,
            least(floor((st_ymax(shape) + 90) * $rows / 180), $rows - 1)::bigint
        )) as row_index
    from parts
),

strips as (
    select
        row_index,
        unnest(st_dump(st_collectionextract(st_intersection(shape, st_makeenvelope(
            -180, row_index * 180 / $rows - 90, 180, (row_index + 1) * 180 / $rows - 90
        )), 3))).geom as strip
    from part_rows
),

strip_cells as (
    select
        row_index,
        strip,
        unnest(generate_series(
            floor((st_xmin(strip) + 180) * $rows / 180)::bigint,
            least(floor((st_xmax(strip) + 180) * $rows / 180), 2 * $rows - 1)::bigint
        )) as column_index
    from strips
)

-- The margin is a tenth of a millimetre: a shared edge is no overlap.
select distinct row_index * 2 * $rows + column_index + 1 as gid
from strip_cells
where
    st_intersects(strip, st_makeenvelope(
        column_index * 180 / $rows - 180 + 1e-9,
        row_index * 180 / $rows - 90 + 1e-9,
        (column_index + 1) * 180 / $rows - 180 - 1e-9,
        (row_index + 1) * 180 / $rows - 90 - 1e-9
    ))
order by gid
