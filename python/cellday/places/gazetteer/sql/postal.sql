-- US places that only addresses know, from zip_names: one for each name and county.

create temp table postal_places as
with weighed as (
    select
        *,
        gazetteer.joined(gazetteer.words(name)) as key,
        weight = max(weight) over (partition by key, state, county) as is_best
    from zip_names
),

counties as (
    select
        admin1_id,
        gazetteer.without_unit_words(gazetteer.words(name)) as stem,
        max(unit_id) as unit_id
    from raw_units
    where level = 'admin2' and country = 'US'
    group by all
),

grouped as (
    select
        key,
        state,
        gazetteer.without_unit_words(gazetteer.words(county)) as stem,
        max(name) filter (where is_best) as name,
        median(latitude) filter (where is_best) as latitude,
        median(longitude) filter (where is_best) as longitude,
        -- This figure only ranks homonyms.
        max(weight) + count(*) as population,
        bool_or(is_office) as has_office
    from weighed
    group by key, state, county
)

select
    grouped.* exclude (state, stem),
    units.country,
    units.admin1_id,
    counties.unit_id as admin2_id,
    500000 + row_number() over (
        order by grouped.key, grouped.state, grouped.stem, grouped.latitude
    ) as town_id
from grouped
-- The post office takes Puerto Rico and Guam for states.
inner join raw_units as units
    on units.unit_id = if(
        grouped.state in ('AS', 'FM', 'GU', 'MH', 'MP', 'PR', 'PW', 'VI'),
        grouped.state,
        'US.' || grouped.state
    )
left join counties
    on units.admin1_id = counties.admin1_id and grouped.stem = counties.stem;

create temp table postal_namesakes as
select
    postal.town_id as postal_id,
    postal.key,
    postal.has_office,
    towns.town_id,
    town_keys.link,
    gazetteer.km(postal.latitude, postal.longitude, towns.latitude, towns.longitude)
    < 25 as is_same
from postal_places as postal
inner join town_keys on postal.key = town_keys.key
inner join raw_towns as towns
    on town_keys.town_id = towns.town_id and postal.country = towns.country
where
    coalesce(postal.admin1_id = towns.admin1_id, true)
    and towns.kind in ('town', 'quarter')
    and town_keys.link <> 'stem';

-- A large ZIP code's middle can lie far from its town.
delete from postal_places
where town_id in (
    select namesakes.postal_id from postal_namesakes as namesakes
    where namesakes.is_same or namesakes.link = 'main'
);

insert into raw_towns by name
select
    town_id,
    name,
    latitude,
    longitude,
    population,
    country,
    admin1_id,
    admin2_id,
    'postal' as kind
from postal_places;

-- What the post office calls a town is as good as its own name.
create temp table offices as
select
    key,
    town_id
from postal_namesakes
where is_same and has_office
union
select
    key,
    town_id
from postal_places
where has_office;

update town_keys set link = 'main'
from offices
where town_keys.town_id = offices.town_id and town_keys.key = offices.key;

insert into town_keys by name
select
    key,
    town_id,
    'main' as link
from postal_places;
