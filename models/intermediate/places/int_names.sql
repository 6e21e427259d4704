select
    min(locations.place_key) as name_key,
    {{ name_of('locations', 'is_looked_up') }} as is_looked_up,
    {{ name_of('locations', 'city') }} as city,
    locations.admin2,
    locations.admin1,
    locations.country,
    locations.place
from {{ ref('int_locations') }} as locations
where not locations.has_bad_coordinates
group by all
union all
-- An override's names are read as a row's are, so that the two can be compared.
select
    -source_row as name_key,
    false as is_looked_up,
    city,
    admin2,
    admin1,
    country,
    place
from {{ ref('int_overrides') }}
