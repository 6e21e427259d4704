-- $1 is the number of rows in the grid.
with corners as (
    select
        gid,
        round((gid - 1) // (2 * $1) * 180 / $1 - 90, 9) as south,
        round(((gid - 1) // (2 * $1) + 1) * 180 / $1 - 90, 9) as north,
        round((gid - 1) % (2 * $1) * 180 / $1 - 180, 9) as west,
        round(((gid - 1) % (2 * $1) + 1) * 180 / $1 - 180, 9) as east
    from cells
)

select
    gid,
    null::varchar as name,
    round((south + north) / 2, 9) as latitude,
    round((west + east) / 2, 9) as longitude,
    st_astext(st_makeenvelope(west, south, east, north)) as wkt
from corners
