-- The area by whole degrees of longitude. A zone's centre says little of its size, so
-- the gold events count too.
with points as (
    select
        latitude,
        longitude
    from grid_cells
    union all
    select
        latitude,
        longitude
    from events
    where $has_zones and dataset = 'gold' and status = 'scored'
)

select
    min(longitude) as west,
    max(longitude) as east,
    min(latitude) as south,
    max(latitude) as north
from points
where latitude is not null
group by floor(longitude)
order by west
