with locations as (
    select * from {{ ref('int_locations') }}
),

placed as (
    select * from {{ ref('int_places') }}
)

select
    locations.place_key,
    locations.place,
    locations.city,
    locations.admin2,
    locations.admin1,
    locations.country,
    placed.resolved_name,
    placed.latitude,
    placed.longitude,
    placed.precision,
    placed.method,
    placed.is_ambiguous,
    locations.row_count
from locations
inner join placed on locations.place_key = placed.place_key
where
    locations.latitude is null
    and not locations.has_bad_coordinates
    and coalesce(
        locations.place,
        locations.city,
        locations.admin2,
        locations.admin1,
        locations.country
    ) is not null
order by locations.row_count desc, locations.place_key asc
