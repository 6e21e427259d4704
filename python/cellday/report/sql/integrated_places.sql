-- The busiest places, each with its events by how many sources have them. Ties go by a
-- hash, so that they thin evenly over the map.
select
    round(latitude, 3) as latitude,
    round(longitude, 3) as longitude,
    left(
        concat_ws(', ', min(coalesce(city, admin2)), min(coalesce(admin1, country))), 80
    ) as name,
    min(country) as country,
    count(*) as event_count,
    count(*) filter (source_count > 1) as shared_count,
    count(*) over () as place_count
from integrated_events
where latitude is not null
group by round(latitude, 3), round(longitude, 3)
order by event_count desc, hash(round(latitude, 3), round(longitude, 3)) asc
limit $most
