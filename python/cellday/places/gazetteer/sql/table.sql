-- Adds the rows of `listed`: a user's table of names and points.

create or replace temp table named_units as
with written as (
    select distinct
        country,
        admin1,
        gazetteer.root(gazetteer.words(admin1)) as root
    from listed
    where admin1 is not null
),

known as (
    select
        unit_id,
        country,
        unnest(list_prepend(name, aliases)) as name
    from raw_units
    where level = 'admin1' and country in (select written.country from written)
)

-- A name that several units share settles nothing.
select
    written.country,
    written.admin1,
    if(count(distinct known.unit_id) = 1, min(known.unit_id), null) as admin1_id,
    count(known.unit_id) > 0 as is_known
from written
left join known
    on
        written.country = known.country
        and written.root = gazetteer.root(gazetteer.words(known.name))
group by written.country, written.admin1;

create or replace temp view in_units as
select
    listed.number,
    listed.name,
    listed.latitude,
    listed.longitude,
    listed.population,
    listed.country,
    listed.admin2,
    listed.admin1,
    named_units.admin1_id,
    if(named_units.is_known, null, listed.admin1) as unknown_admin1,
    listed.country || '.listed.'
    || hash(getvariable('sha256'), listed.admin1, listed.admin2) as district_id
from listed
left join named_units
    on listed.country = named_units.country and listed.admin1 = named_units.admin1;

insert into raw_towns by name
select
    getvariable('first_id') + number as town_id,
    'listed' as kind,
    name,
    latitude,
    longitude,
    population,
    country,
    admin1_id,
    if(admin2 is null, null, district_id) as admin2_id,
    getvariable('name') as source_file
from in_units;

-- The table's own units reach as far as its places do.
insert into raw_units by name
with members as (
    select
        * replace (admin2 as name),
        district_id as unit_id,
        false as is_large
    from in_units
    where admin2 is not null
    union all
    select
        * replace (unknown_admin1 as name),
        country || '.listed.' || hash(getvariable('sha256'), admin1) as unit_id,
        true as is_large
    from in_units
    where unknown_admin1 is not null
)

select
    unit_id,
    'other' as level,
    name,
    country,
    admin1_id,
    is_large,
    median(latitude) as latitude,
    median(longitude) as longitude,
    min(longitude) as west,
    min(latitude) as south,
    max(longitude) as east,
    max(latitude) as north
from members
group by all;

insert into gazetteer.files by name
select
    getvariable('name') as name,
    'table' as kind,
    getvariable('sha256') as sha256,
    count(*) as place_count,
    string_agg(distinct country, ' ' order by country) as countries
from listed;

drop table listed;
