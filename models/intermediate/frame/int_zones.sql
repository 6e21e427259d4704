with settings as (
    select zones from {{ ref('stg_study') }}
),

admin1_zones as (
    select
        row_number() over (order by units.unit_id) as gid,
        units.unit_id as admin1_id,
        units.name,
        units.country,
        units.latitude,
        units.longitude
    from {{ source('gazetteer', 'units') }} as units
    cross join settings
    where
        settings.zones = 'admin1'
        and units.level = 'admin1'
        and units.latitude is not null
),

drawn_zones as (
    select
        gid,
        name,
        wkt,
        st_pointonsurface(st_geomfromtext(wkt)) as centre
    from {{ ref('stg_shapes') }}
    where role = 'zone'
),

-- A centre just off a coarse coastline goes with the nearest country.
drawn_countries as (
    select
        drawn_zones.gid,
        arg_min(
            outlines.country,
            (st_distance(drawn_zones.centre, outlines.shape), outlines.country)
        ) as country
    from drawn_zones
    inner join {{ source('gazetteer', 'outlines') }} as outlines
        on st_dwithin(drawn_zones.centre, outlines.shape, 0.2)
    where
        outlines.level = 'country'
        and exists (select 1 from {{ ref('stg_area_countries') }})
    group by drawn_zones.gid
)

select
    gid,
    admin1_id,
    name,
    country,
    latitude,
    longitude,
    null as wkt
from admin1_zones
union all
select
    drawn_zones.gid,
    null as admin1_id,
    drawn_zones.name,
    drawn_countries.country,
    st_y(drawn_zones.centre) as latitude,
    st_x(drawn_zones.centre) as longitude,
    drawn_zones.wkt
from drawn_zones
left join drawn_countries on drawn_zones.gid = drawn_countries.gid
