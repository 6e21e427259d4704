-- Given: places, and each shipped table as shipped_NAME.

create table gazetteer.towns as
select
    towns.place_id as town_id,
    towns.name,
    towns.latitude,
    towns.longitude,
    towns.population,
    countries.code as country,
    admin1.code as admin1_id,
    admin2.code as admin2_id,
    towns.city as city_id,
    towns.is_postal = 1 as is_postal,
    towns.city = towns.place_id and towns.is_postal = 0 and towns.population > 0
        as is_counted
from places as towns
inner join places as countries on towns.country = countries.place_id
inner join places as admin1 on towns.admin1 = admin1.place_id
inner join places as admin2 on towns.admin2 = admin2.place_id
where towns.level = 3
order by towns.place_id;

create table gazetteer.units as
select
    units.code as unit_id,
    units.place_id as unit_key,
    units.label,
    dense_rank() over (order by units.label) as label_code,
    units.code in (select shipped_tiles.admin1_id from shipped_tiles) as has_outline,
    ['country', 'admin1', 'admin2'][units.level + 1] as level,
    units.name,
    countries.code as country,
    nullif(units.latitude, 'nan') as latitude,
    nullif(units.longitude, 'nan') as longitude
from places as units
inner join places as countries on units.country = countries.place_id
where units.level between 0 and 2
order by units.place_id;

create table gazetteer.outlines as
select
    'country' as level,
    country,
    null::varchar as admin1_id,
    st_geomfromwkb(wkb) as shape
from shipped_outlines
union all
select
    level,
    country,
    admin1_id,
    st_geomfromwkb(wkb) as shape
from shipped_borders
where admin1_id is not null;

create table gazetteer.country_cells as from shipped_cells;

create table gazetteer.borders as from shipped_borders;

create table gazetteer.tiles as
select
    gid,
    country,
    admin1_id,
    st_geomfromwkb(wkb) as shape,
    st_xmin(shape) as west,
    st_ymin(shape) as south,
    st_xmax(shape) as east,
    st_ymax(shape) as north
from shipped_tiles;
