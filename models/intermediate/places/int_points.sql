with points as (
    select
        place_key,
        latitude,
        longitude
    from {{ ref('int_locations') }}
    where latitude is not null and not has_bad_coordinates
    union all
    select
        place_key,
        latitude,
        longitude
    from {{ ref('int_name_choices') }}
    where latitude is not null
),

outlined as (
    {{ in_outlines('points', 'place_key') }}
)

select
    points.place_key,
    points.latitude,
    points.longitude,
    outlined.country,
    outlined.admin1_id
from points
left join outlined on points.place_key = outlined.place_key
