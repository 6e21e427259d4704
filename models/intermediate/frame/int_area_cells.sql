{%- set most_cells = 20000000 -%}
{#- In degrees, a tenth of a millimetre: a shared edge is no overlap. -#}
{%- set margin = '1e-9' -%}

with settings as (
    select
        stated_area,
        cell_degrees,
        cell_degrees % 0.5 = 0 as is_made_of_prio_cells
    from {{ ref('stg_study') }}
),

countries as (
    select country from {{ ref('int_area_countries') }}
    where is_whole
),

stated_shapes as (
    select st_geomfromtext(wkt) as shape from {{ ref('stg_shapes') }}
    where role = 'area'
),

-- The gazetteer has joined the countries to half-degree cells already. For other
-- sizes a country's cells are those that overlap it, or hold one of its places.
country_points as (
    select
        {{ cell_edge('country_cells.gid', 0.5, 'south') }} + 0.25 as latitude,
        {{ cell_edge('country_cells.gid', 0.5, 'west') }} + 0.25 as longitude
    from {{ source('gazetteer', 'country_cells') }} as country_cells
    inner join countries on country_cells.country = countries.country
    cross join settings
    where settings.is_made_of_prio_cells
    {%- for table in ['towns', 'units'] %}
        union all
        select
            {{ table }}.latitude,
            {{ table }}.longitude
        from {{ source('gazetteer', table) }} as {{ table }}
        inner join countries on {{ table }}.country = countries.country
        cross join settings
        where not settings.is_made_of_prio_cells and {{ table }}.latitude is not null
    {%- endfor %}
),

shapes as (
    select shape from stated_shapes
    union all
    select outlines.shape
    from {{ source('gazetteer', 'outlines') }} as outlines
    inner join countries on outlines.country = countries.country
    cross join settings
    where outlines.level = 'country' and not settings.is_made_of_prio_cells
),

polygons as (
    select
        settings.cell_degrees as degrees_each,
        unnest(st_dump(shapes.shape)).geom as shape
    from shapes
    cross join settings
    where settings.cell_degrees is not null
),

estimate as (
    select cast(sum(st_area(shape) / degrees_each ** 2) as bigint) as cell_count
    from polygons
),

cut_0 as (
    select polygons.*
    from polygons
    cross join estimate
    where
        estimate.cell_count <= {{ most_cells }}
        or {{ refuse(
            "format('The area has about {:,} cells of {} degrees, over the limit of {:,}. "
            ~ "Use larger cells or a smaller area.', estimate.cell_count, polygons.degrees_each, "
            ~ most_cells ~ ")"
        ) }}
),

-- The polygons are cut into bands and those into rows of cells, which spares each row
-- an intersection with a whole coastline.
{%- for rows_each in [32, 1] %}
    {%- set height = '(degrees_each * ' ~ rows_each ~ ')' %}
    bands_{{ loop.index }} as (
        select
            degrees_each,
            shape,
            unnest(range(
                cast(greatest(floor((st_ymin(shape) + 90) / {{ height }}), 0) as int),
                cast(ceil((least(st_ymax(shape), 90) + 90) / {{ height }}) as int)
            )) as band
        from cut_{{ loop.index0 }}
    ),

    cut_{{ loop.index }} as (
        select
            degrees_each,
            band,
            unnest(st_dump(st_collectionextract(st_intersection(shape, st_makeenvelope(
                -180, band * {{ height }} - 90 + {{ margin }},
                180, (band + 1) * {{ height }} - 90 - {{ margin }}
            )), 3))).geom as shape
        from bands_{{ loop.index }}
    ),
{% endfor %}
-- A piece of a row is connected, so it overlaps every cell between its two ends.
overlapped_cells as (
    select
        band * cast(360 / degrees_each as bigint) + 1 + unnest(range(
            cast(floor((st_xmin(shape) + 180 + {{ margin }}) / degrees_each) as int),
            cast(ceil((st_xmax(shape) + 180 - {{ margin }}) / degrees_each) as int)
        )) as gid
    from cut_2
    where not st_isempty(shape)
),

-- A zone is in the area that holds its central point.
area_zones as (
    select zones.gid
    from {{ ref('int_zones') }} as zones
    cross join settings
    where
        zones.country in (select countries.country from countries)
        or (settings.stated_area is null and zones.wkt is not null)
    union all
    select zones.gid
    from {{ ref('int_zones') }} as zones
    inner join stated_shapes
        on st_intersects(stated_shapes.shape, st_point(zones.longitude, zones.latitude))
),

own_cells as (
    select gid from overlapped_cells
    union
    select gid from area_zones
    union
    select
        cast({{ cell_id(
            'country_points.latitude', 'country_points.longitude', 'settings.cell_degrees'
        ) }} as bigint) as gid
    from country_points
    cross join settings
),

-- By default no placed gold event is outside the area.
brought_cells as (
    select distinct gold.gid
    from {{ ref('int_gold_counts') }} as gold
    inner join {{ ref('int_calendar') }} as calendar
        on gold.event_date = calendar.event_date
    cross join settings
    left join countries on gold.point_country = countries.country
    left join own_cells on gold.gid = own_cells.gid
    where
        settings.stated_area is null
        and gold.gid is not null
        and (countries.country is null or own_cells.gid is null)
)

select
    coalesce(own_cells.gid, brought_cells.gid) as gid,
    brought_cells.gid is not null as is_brought
from own_cells
full join brought_cells on own_cells.gid = brought_cells.gid
