-- Adds the settlements that only SimpleMaps lists, or only an airfield's entry names, as
-- names without a size. Remote towns often have no population in GeoNames. The US has
-- its postal names.

insert into raw_towns by name
with listed as (
    select
        id,
        true as is_airfield,
        municipality as name,
        latitude_deg as latitude,
        longitude_deg as longitude,
        iso_country as country
    from read_csv(getvariable('airports'), nullstr = '')
    where type in ('small_airport', 'medium_airport', 'large_airport', 'closed')
    union all
    select cast(id as bigint), false, city, cast(lat as double), cast(lng as double), iso2
    from read_json(getvariable('world_cities'))
),

settlements as materialized (
    select
        * replace (round(latitude, 3) as latitude, round(longitude, 3) as longitude),
        gazetteer.root(gazetteer.words(name)) as root
    from listed
    where
        country <> 'US'
        and regexp_full_match(name, '\p{Lu}[\pL\pM .''’-]{2,}')
),

on_land as materialized (
    select settlements.*, min(tiles.admin1_id) as admin1_id
    from settlements
    inner join gazetteer.tiles
        on
            cell(settlements.latitude, settlements.longitude) = tiles.gid
            and settlements.country = tiles.country
    where holds(tiles.shape, st_point(settlements.longitude, settlements.latitude))
    group by all
),

-- An entry may name a town that is far off, a whole province, or a city's district.
known as materialized (
    select country, admin1_id, latitude, longitude, gazetteer.root(gazetteer.words(name)) as root
    from (
        select country, admin1_id, latitude, longitude, unnest(list_prepend(name, aliases)) as name
        from (
            from raw_towns
            union all by name
            from raw_units where level in ('country', 'admin1') or unit_id in (
                select admin2_id from raw_towns where population >= 100000
            )
        )
        where country in (select country from settlements)
    )
    where strlen(name) > 2 and regexp_matches(name, '^\p{Latin}')
),

namesakes as materialized (
    select
        on_land.id,
        on_land.admin1_id = known.admin1_id
        or known.admin1_id is null
        or gazetteer.km(
            on_land.latitude, on_land.longitude, known.latitude, known.longitude
        ) < 200 as is_same
    from known
    inner join on_land on known.country = on_land.country and known.root = on_land.root
),

unknown as (
    select * from on_land
    where id not in (select id from namesakes where is_same)
    -- A name that several airfields share is that of a wide district, and a town's own
    -- point is better than its airfield's.
    qualify not is_airfield or count(*) over (partition by country, admin1_id, root) = 1
)

select
    400000 + row_number() over (order by country, id) as town_id,
    'site' as kind,
    0 as population,
    * exclude (id, is_airfield, root)
from unknown;
