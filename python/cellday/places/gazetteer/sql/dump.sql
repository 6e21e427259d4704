-- Adds the GeoNames dump whose text files the variable `paths` lists.

create or replace temp view records as
from read_csv(
    getvariable('paths'),
    delim = '\t', quote = '', escape = '', header = false, auto_detect = false,
    columns = {
        geonames_id: 'bigint', name: 'varchar', plain_name: 'varchar',
        aliases: 'varchar', latitude: 'double', longitude: 'double',
        class: 'varchar', feature: 'varchar',
        country: 'varchar', other_countries: 'varchar', admin1: 'varchar',
        admin2: 'varchar', admin3: 'varchar', admin4: 'varchar', population: 'bigint',
        elevation: 'varchar', height: 'varchar', time_zone: 'varchar', changed: 'date'
    }
);

create or replace temp table dumped as
select
    geonames_id,
    feature,
    case
        -- PPLH is a place that no longer exists.
        when class = 'P' and feature <> 'PPLH'
            then if(feature = 'PPLX', 'quarter', 'town')
        -- Of the rest, what is small enough for one point. Hotels borrow their names.
        when class = 'S' and feature <> 'HTL' then 'site'
        when feature in (
            'LCTY', 'MILB', 'NVB', 'PRT', 'OILF', 'GASF', 'INDS', 'PRK', 'OAS', 'MT',
            'HLL', 'PK', 'PASS', 'ISL', 'WLL', 'WLLS', 'WTRH', 'HBR', 'RDJCT'
        ) then 'site'
        when feature like 'ADM%' then 'unit'
    end as kind,
    name,
    string_split(concat_ws(',', nullif(plain_name, name), aliases), ',') as aliases,
    latitude,
    longitude,
    coalesce(population, 0) as population,
    country,
    country || '.' || admin1 as admin1_id,
    country || '.' || admin1 || '.' || admin2 as admin2_id,
    changed
from records
where kind is not null and abs(latitude) <= 90 and abs(longitude) <= 180;

insert into gazetteer.files
select
    getvariable('name') as name,
    'dump' as kind,
    getvariable('sha256') as sha256,
    count(*) filter (where kind <> 'unit') as place_count,
    max(changed) as dump_date,
    string_agg(distinct country, ' ' order by country) as countries
from dumped;

-- A town that is known already keeps its number and takes the dump's word for the rest.
create or replace temp table replaced as
select
    town_id,
    geonames_id,
    source_file
from raw_towns
semi join dumped on raw_towns.geonames_id = dumped.geonames_id;

delete from raw_towns
where town_id in (select replaced.town_id from replaced);

insert into raw_towns by name
select
    dumped.geonames_id,
    dumped.kind,
    dumped.name,
    dumped.aliases,
    dumped.latitude,
    dumped.longitude,
    dumped.population,
    dumped.country,
    dumped.admin1_id,
    dumped.admin2_id,
    coalesce(replaced.town_id, 1000000 + dumped.geonames_id) as town_id,
    if(replaced.town_id is null, getvariable('name'), replaced.source_file)
        as source_file
from dumped
left join replaced on dumped.geonames_id = replaced.geonames_id
where dumped.kind <> 'unit';

create or replace temp table dumped_units as
select
    name,
    aliases,
    latitude,
    longitude,
    country,
    admin1_id,
    case feature
        when 'ADM1' then admin1_id
        when 'ADM2' then admin2_id
        else country || '.geonames.' || geonames_id
    end as unit_id,
    case feature when 'ADM1' then 'admin1' when 'ADM2' then 'admin2' else 'other' end
        as level,
    feature in ('ADM1H', 'ADMD', 'ADMDH') as is_large
from dumped
where kind = 'unit' and unit_id is not null
qualify row_number() over (partition by unit_id order by geonames_id) = 1;

update raw_units set
    aliases = list_concat(raw_units.aliases, [dumped_units.name], dumped_units.aliases),
    latitude = coalesce(raw_units.latitude, dumped_units.latitude),
    longitude = coalesce(raw_units.longitude, dumped_units.longitude)
from dumped_units
where raw_units.unit_id = dumped_units.unit_id;

insert into raw_units by name
select
    dumped_units.unit_id,
    dumped_units.level,
    dumped_units.name,
    dumped_units.aliases,
    dumped_units.latitude,
    dumped_units.longitude,
    dumped_units.country,
    dumped_units.admin1_id,
    dumped_units.is_large
from dumped_units
anti join raw_units on dumped_units.unit_id = raw_units.unit_id;

drop table dumped;
