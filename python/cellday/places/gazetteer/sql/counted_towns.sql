select
    towns.name,
    towns.latitude,
    towns.longitude,
    towns.population,
    towns.country,
    towns.admin1_id,
    admin1.name as admin1,
    admin2.name as admin2
from gazetteer.towns
left join gazetteer.units as admin1 on towns.admin1_id = admin1.unit_id
left join gazetteer.units as admin2 on towns.admin2_id = admin2.unit_id
where towns.is_counted
order by towns.town_id
