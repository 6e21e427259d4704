with country_cells as (
    select * from {{ source('gazetteer', 'country_cells') }}
),

shapes as (
    select st_geomfromtext(wkt) as shape from {{ ref('stg_shapes') }}
    -- A file of zones is the area only where the study states none.
    where
        role = 'area'
        or (select settings.stated_area is null from {{ ref('stg_study') }} as settings)
),

gold_countries as (
    select
        country_cells.country,
        sum(gold.event_count) / sum(sum(gold.event_count)) over () as event_share,
        count(distinct gold.prio_gid) as cell_count
    from {{ ref('int_gold_counts') }} as gold
    inner join {{ ref('int_calendar') }} as calendar
        on gold.event_date = calendar.event_date
    cross join {{ ref('stg_study') }} as settings
    -- A point out at sea goes by the nearest coast, but is no sign of that country.
    left join country_cells
        on
            gold.point_country = country_cells.country
            and gold.prio_gid = country_cells.gid
    where
        gold.prio_gid is not null
        and settings.stated_area is null
        and coalesce(settings.zones, 'admin1') = 'admin1'
    group by country_cells.country
),

country_sizes as (
    select
        country,
        count(*) as cell_count
    from country_cells
    group by country
)

select
    country,
    true as is_whole
from {{ ref('stg_area_countries') }}
union all
-- The gold list is about a country that holds much of it, or that it covers widely.
-- One lost minus sign does neither.
select
    gold_countries.country,
    true as is_whole
from gold_countries
inner join country_sizes on gold_countries.country = country_sizes.country
where
    gold_countries.event_share >= 0.05
    or gold_countries.cell_count >= greatest(0.02 * country_sizes.cell_count, 3)
union all
select distinct
    country_cells.country,
    false as is_whole
from country_cells
inner join shapes
    on st_intersects(shapes.shape, {{ cell_polygon('country_cells.gid', 0.5) }})
