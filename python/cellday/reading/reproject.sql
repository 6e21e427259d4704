with moved as (
    select st_transform(st_point(east, north), $system, 'EPSG:4326', true) as shape
    from batch
)

-- Rounded to 0.1 mm, so that a point on a cell border comes back onto it.
select
    round(st_y(shape), 9) as north,
    round(st_x(shape), 9) as east
from moved
