-- The box around the gold events, less the few that lie far from the rest.
with points as (
    select
        if(longitude < $cut, longitude + 360, longitude) as x,
        latitude as y
    from events
    where dataset = 'gold' and status = 'scored'
),

bulk as (
    select
        quantile_disc(x, [0.02, 0.98]) as xs,
        quantile_disc(y, [0.02, 0.98]) as ys,
        greatest(xs[2] - xs[1], ys[2] - ys[1], 4) / 5 as reach
    from points
)

select
    min(x) as west,
    min(y) as south,
    max(x) as east,
    max(y) as north
from points, bulk
where
    x between xs[1] - reach and xs[2] + reach
    and y between ys[1] - reach and ys[2] + reach
