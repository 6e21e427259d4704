-- Each row of the query `$events` with its point, in the same order.
select
    *,  -- noqa: AM04
    st_aswkb(st_point(longitude, latitude))::blob as geometry  -- noqa: RF04
from $events as event  -- noqa: AL05
