-- The shipped outlines. Each variable holds the path of a file in the data folder.

-- A quick distance, near enough for telling neighbours from strangers.
create macro gazetteer.km(latitude, longitude, other_latitude, other_longitude) as
111.2 * sqrt(
    pow(latitude - other_latitude, 2)
    + pow(
        (180 - abs(180 - abs(longitude - other_longitude))) * cos(radians(latitude)), 2
    )
);

create table gazetteer.borders as from read_parquet(getvariable('borders'));

create table gazetteer.country_cells as from read_parquet(getvariable('cells'));

create table gazetteer.outlines as
select
    'country' as level,
    country,
    cast(null as varchar) as admin1_id,
    st_geomfromwkb(wkb) as shape
from read_parquet(getvariable('outlines'))
union all
select
    level,
    country,
    admin1_id,
    st_geomfromwkb(wkb) as shape
from gazetteer.borders
where admin1_id <> country;

create table gazetteer.tiles as
select
    gid,
    country,
    nullif(admin1_id, country) as admin1_id,
    st_geomfromwkb(wkb) as shape,
    st_xmin(shape) as west,
    st_ymin(shape) as south,
    st_xmax(shape) as east,
    st_ymax(shape) as north
from read_parquet(getvariable('tiles'));
