-- Each row of the query `$events` with its point, in the same order.
select
    *,
    st_aswkb(st_point(longitude, latitude))::blob as geometry
from $events as event  -- noqa: AL05
