-- Gives admin-2 units their middles and sizes, and adds the districts that GeoNames lacks.
-- Given: boundaries, which has geoBoundaries' third level for most countries and its
-- second for the rest.

create temp macro cell(latitude, longitude) as
floor((latitude + 90) * 2) * 720 + floor((longitude + 180) * 2) + 1;

-- A tile without a shape fills its cell.
create temp macro holds(tile, point) as
case when tile is null then true else st_intersects(tile, point) end;

create temp table shapes as
with parts as (
    select
        row_number() over (order by layer, name, md5(wkb)) as area_id,
        layer,
        -- Some names are followed by the same in Arabic, or by a remark.
        trim(regexp_replace(name, '^(\p{Latin}.*?)\s+(?:\p{Arabic}|\().*', '\1')) as name,
        st_geomfromwkb(wkb) as shape
    from boundaries
)

select
    *,
    if(
        st_contains(shape, st_centroid(shape)),
        st_centroid(shape),
        st_pointonsurface(shape)
    ) as middle,
    111.2 * sqrt(st_area(shape) * cos(radians(st_y(middle))) / pi()) as radius_km
from parts
where st_area(shape) > 0 and st_xmax(shape) - st_xmin(shape) < 180;

create temp table middles as
select
    shapes.area_id,
    shapes.layer,
    min(tiles.country) as country,
    min(tiles.admin1_id) as admin1_id
from shapes
inner join gazetteer.tiles on cell(st_y(shapes.middle), st_x(shapes.middle)) = tiles.gid
where holds(tiles.shape, shapes.middle)
group by all;

-- The third level has many more units than the second, and smaller ones. A layer of mere
-- wards or parishes is left out: it would double the size for little gain.
create temp table layers as
with counted as (
    select
        shapes.layer,
        mode(middles.country order by middles.country) as country,
        count(*) as area_count,
        median(shapes.radius_km) as radius_km
    from middles
    inner join shapes on middles.area_id = shapes.area_id
    group by shapes.layer
)

select
    counted.layer,
    counted.country,
    counted.area_count <= 1.5 * count(raw_units.unit_id)
    or counted.radius_km >= 40 as is_admin2
from counted
left join raw_units on counted.country = raw_units.country and raw_units.level = 'admin2'
group by counted.layer, counted.country, counted.area_count, counted.radius_km
having is_admin2 or counted.radius_km >= 3;

create temp table inhabitants as
with inside as materialized (
    select shapes.area_id, shapes.layer, towns.* exclude (aliases)
    from shapes
    inner join raw_towns as towns
        on st_intersects(shapes.shape, st_point(towns.longitude, towns.latitude))
)

select inside.* from inside
semi join layers on inside.layer = layers.layer and inside.country = layers.country;

-- An area whose middle is at sea or abroad is left out: its point would add a cell.
create temp table areas as
with states as (
    select area_id, mode(admin1_id order by admin1_id) as admin1_id
    from inhabitants
    where admin1_id in (select unit_id from raw_units)
    group by area_id
),

-- Events happen where people live, so the point lies halfway to the area's towns.
halfway as (
    select
        shapes.area_id,
        st_point(
            round(weighted_avg((longitude + st_x(middle)) / 2, sqrt(population + 1000)), 3),
            round(weighted_avg((latitude + st_y(middle)) / 2, sqrt(population + 1000)), 3)
        ) as point
    from inhabitants
    inner join shapes on inhabitants.area_id = shapes.area_id
    group by shapes.area_id
)

select
    shapes.area_id,
    shapes.name,
    gazetteer.root(gazetteer.words(shapes.name)) as root,
    layers.country,
    layers.is_admin2,
    coalesce(states.admin1_id, middles.admin1_id) as admin1_id,
    round(st_y(coalesce(halfway.point, shapes.middle)), 3) as latitude,
    round(st_x(coalesce(halfway.point, shapes.middle)), 3) as longitude,
    round(st_xmin(shapes.shape), 2) as west,
    round(st_ymin(shapes.shape), 2) as south,
    round(st_xmax(shapes.shape), 2) as east,
    round(st_ymax(shapes.shape), 2) as north,
    ceil(shapes.radius_km) as radius_km
from shapes
inner join layers on shapes.layer = layers.layer
inner join middles on shapes.area_id = middles.area_id and layers.country = middles.country
left join states on shapes.area_id = states.area_id
left join halfway
    on shapes.area_id = halfway.area_id and st_contains(shapes.shape, halfway.point);

-- Where a state has no outline, the nearest town tells.
update areas set admin1_id = nearest.admin1_id
from (
    select
        areas.area_id,
        arg_min(towns.admin1_id, (
            gazetteer.km(areas.latitude, areas.longitude, towns.latitude, towns.longitude),
            towns.town_id
        )) as admin1_id
    from areas
    inner join raw_towns as towns on areas.country = towns.country
    where areas.admin1_id is null and towns.admin1_id in (select unit_id from raw_units)
    group by areas.area_id
) as nearest
where areas.area_id = nearest.area_id;

create temp table unit_roots as
select distinct
    unit_id,
    level,
    country,
    admin1_id,
    gazetteer.root(gazetteer.words(name)) as root
from (
    select * replace (unnest(list_prepend(name, aliases)) as name) from raw_units
    where level in ('admin1', 'admin2')
);

-- An area is an admin-2 unit if they share most of their towns. It is enough that they
-- share a name and a state, or a name that neither has a second time in the country, if
-- the area is near the state: some outlines bear the wrong name.
create temp table pairs as
with town_counts as (
    select admin2_id as unit_id, count(*) as town_count from raw_towns
    where admin2_id is not null
    group by all
),

shared as (
    select
        area_id,
        admin2_id as unit_id,
        count(*) / any_value(town_counts.town_count) as unit_share,
        count(*) / sum(count(*)) over (partition by area_id) as area_share
    from inhabitants
    inner join town_counts on inhabitants.admin2_id = town_counts.unit_id
    group by area_id, admin2_id
),

named as (
    select areas.area_id, unit_roots.unit_id
    from areas
    inner join unit_roots
        on areas.country = unit_roots.country and areas.root = unit_roots.root
    where unit_roots.level = 'admin2'
    qualify areas.admin1_id = unit_roots.admin1_id or (
        count(*) over (partition by areas.area_id) = 1
        and count(*) over (partition by unit_roots.unit_id) = 1
        and areas.is_admin2
        and coalesce((
            select min(gazetteer.km(
                towns.latitude, towns.longitude, areas.latitude, areas.longitude
            ))
            from raw_towns as towns
            where towns.admin1_id = unit_roots.admin1_id
        ), 0) < 100 + areas.radius_km
    )
),

possible as (
    select
        area_id,
        unit_id,
        named.area_id is not null as is_named_alike,
        coalesce(shared.unit_share, 0) as unit_share,
        shared.area_share
    from named
    full join shared using (area_id, unit_id)
)

select possible.area_id, possible.unit_id, possible.is_named_alike, areas.is_admin2
from possible
inner join areas on possible.area_id = areas.area_id
left join town_counts on possible.unit_id = town_counts.unit_id
where case
    when town_counts.unit_id is null then true
    when possible.is_named_alike then possible.unit_share >= 0.5
    else areas.is_admin2 and least(possible.unit_share, possible.area_share) >= 0.7
end
qualify row_number() over (
    partition by possible.unit_id
    order by possible.is_named_alike desc, possible.unit_share desc, possible.area_id
) = 1;

update raw_units set
    latitude = areas.latitude,
    longitude = areas.longitude,
    west = areas.west,
    south = areas.south,
    east = areas.east,
    north = areas.north,
    radius_km = areas.radius_km,
    aliases = raw_units.aliases || if(pairs.is_named_alike, [areas.name], [])
from pairs
inner join areas on pairs.area_id = areas.area_id
where raw_units.unit_id = pairs.unit_id and pairs.is_admin2;

-- Of a finer level, the area that bears a district's name is its seat.
update raw_units set
    guessed_latitude = areas.latitude,
    guessed_longitude = areas.longitude
from pairs
inner join areas on pairs.area_id = areas.area_id
where raw_units.unit_id = pairs.unit_id and not pairs.is_admin2;

-- A small area adds nothing to the town of its name, nor any area to its own state.
insert into raw_units by name
with namesakes as (
    select area_id from areas
    semi join inhabitants
        on
            areas.area_id = inhabitants.area_id
            and areas.root = gazetteer.root(gazetteer.words(inhabitants.name))
    where radius_km <= 15
    union
    select area_id from areas
    semi join unit_roots
        on
            areas.admin1_id = unit_roots.unit_id
            and areas.root = unit_roots.root
    semi join raw_units
        on areas.admin1_id = raw_units.unit_id and areas.radius_km > 50
    union
    select area_id from pairs
    where is_named_alike and is_admin2
)

select
    country || '.area.' || row_number() over (partition by country order by area_id)
        as unit_id,
    'other' as level,
    -- Capitals would be taken for a code.
    if(
        name = upper(name),
        array_to_string(
            list_transform(
                string_split(name, ' '), lambda word: word[1] || lower(word[2:])
            ),
            ' '
        ),
        name
    ) as name,
    * exclude (area_id, name, root, is_admin2)
from areas
anti join namesakes on areas.area_id = namesakes.area_id
-- Numbered wards, and names whose accents were lost or garbled.
where
    regexp_full_match(name, '[\pL\pM][\pL\pM ./''’`-]{2,}')
    and not contains(name, 'Ã');

-- A district that has neither towns nor an outline gets the point that is listed under
-- its name in its state. Given: listed_points, which mixes towns and districts.
update raw_units set
    guessed_latitude = found.latitude,
    guessed_longitude = found.longitude
from (
    with points as materialized (
        select *, gazetteer.root(gazetteer.words(name)) as root from listed_points
    ),

    named as materialized (
        select units.unit_id, units.admin1_id, units.name as unit_name, points.*
        from raw_units as units
        inner join points
            on
                units.country = points.country
                and gazetteer.root(gazetteer.words(units.name)) = points.root
        where
            units.level = 'admin2'
            and coalesce(units.latitude, units.guessed_latitude) is null
        -- Where a state has no outline, only a name that is listed once will do.
        qualify count(*) over (partition by units.unit_id) = 1
        or units.admin1_id in (select admin1_id from gazetteer.tiles)
    )

    select distinct on (unit_id)
        unit_id,
        round(latitude, 3) as latitude,
        round(longitude, 3) as longitude
    from named
    inner join gazetteer.tiles
        on cell(named.latitude, named.longitude) = tiles.gid and named.country = tiles.country
    where
        holds(tiles.shape, st_point(named.longitude, named.latitude))
        and case
            when tiles.admin1_id is not null then tiles.admin1_id = named.admin1_id
            else named.admin1_id not in (
                select admin1_id from gazetteer.tiles where admin1_id is not null
            )
        end
    order by unit_id, name <> unit_name, name, latitude, longitude
) as found
where raw_units.unit_id = found.unit_id;
