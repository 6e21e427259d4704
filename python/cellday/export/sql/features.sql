-- Each row of the query `$events` as a GeoJSON feature, in the same order.
select
    json_object(
        'type', 'Feature',
        'geometry', if(
            latitude is not null,
            json_object('type', 'Point', 'coordinates', [longitude, latitude]),
            null
        ),
        'properties', to_json(event)
    )::varchar as feature
from $events as event  -- noqa: AL05
