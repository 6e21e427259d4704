select
    unit_id as admin1_id,
    name,
    country,
    latitude,
    longitude
from gazetteer.units
where level = 'admin1' and latitude is not null
order by unit_id
