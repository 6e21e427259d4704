-- Each list's busiest places. Ties go by a hash, so that they thin evenly over the map.
with spots as (
    select
        dataset,
        round(latitude * $scale)::integer as y,
        round(if(longitude < $cut, longitude + 360, longitude) * $scale)::integer as x,
        count(*) as event_count,
        min(event_key) as event_key
    from events
    where status = 'scored' and list_contains($datasets, dataset)
    group by all
),

busiest as (
    select
        dataset,
        count(*) as place_count,
        unnest(  -- noqa: AL03
            max_by(
                { x: x, y: y, event_count: event_count, event_key: event_key },
                (event_count::hugeint << 64) + hash(x, y),
                $most
            ),
            recursive := true
        )
    from spots
    group by dataset
)

select
    busiest.dataset,
    busiest.place_count,
    busiest.x / $scale as x,
    busiest.y / $scale as y,
    busiest.event_count,
    coalesce(left(coalesce(events.city, events.admin2, events.admin1), 60), '') as name
from busiest
inner join events on busiest.event_key = events.event_key
order by busiest.event_count desc, x asc, y asc
