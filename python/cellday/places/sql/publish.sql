-- Given: places, rings, and the shipped tables shipped_borders and shipped_cells.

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
with lines as (
    select
        country,
        st_makeline(list(st_point(x / 1000, y / 1000) order by vertex)) as line
    from rings
    group by country, ring
)

select
    'country' as level,
    country,
    null::varchar as admin1_id,
    st_makevalid(st_buildarea(st_node(st_collect(list(line))))) as shape
from lines
group by country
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
