{#
    PRIO-GRID's gid, for cells of any size. A point on a border goes north and
    east; the nudge keeps that true for borders that floats cannot hold, such as 0.3.
#}
{% macro cell_id(latitude, longitude, degrees) -%}
    {%- set row_count = 'round(180 / ' ~ degrees ~ ')' -%}
    least(floor(({{ latitude }} + 90) * ({{ row_count }} / 180e0) + 1e-11), {{ row_count }} - 1)
    * 2 * {{ row_count }}
    + least(floor(({{ longitude }} + 180) * ({{ row_count }} / 180e0) + 1e-11), 2 * {{ row_count }} - 1)
    + 1
{%- endmacro %}

{# A cell's edge in degrees. Rounded, so that neighbours share the very same edge. #}
{% macro cell_edge(gid, degrees, side) -%}
    {%- set row_count = 'cast(round(180 / ' ~ degrees ~ ') as bigint)' -%}
    {%- set is_latitude = side in ['south', 'north'] -%}
    round(
        (({{ gid }} - 1) {{ '//' if is_latitude else '%' }} (2 * {{ row_count }}) + {{ 1 if side in ['north', 'east'] else 0 }})
        * 180 / {{ row_count }} - {{ 90 if is_latitude else 180 }}, 9
    )
{%- endmacro %}

{% macro cell_polygon(gid, degrees) -%}
    st_makeenvelope(
        {%- for side in ['west', 'south', 'east', 'north'] %}
        {{ cell_edge(gid, degrees, side) }}{{ ',' if not loop.last }}
        {%- endfor %}
    )
{%- endmacro %}

{#
    The zone of each row of `points`, which has `key`, admin1_id, latitude and longitude.
    A point on a shared border goes to the first zone.
#}
{% macro zones_of(points, key) -%}
    select
        points.{{ key }},
        zones.gid
    from {{ points }} as points
    inner join {{ ref('int_zones') }} as zones on points.admin1_id = zones.admin1_id
    union all
    select
        points.{{ key }},
        min(zones.gid) as gid
    from {{ points }} as points
    inner join (
        select
            gid,
            st_geomfromtext(wkt) as shape
        from {{ ref('int_zones') }}
        where wkt is not null
    ) as zones
        on st_intersects(zones.shape, st_point(points.longitude, points.latitude))
    group by points.{{ key }}
{%- endmacro %}

{# A point as the columns x, y and z, in km from the centre of the Earth. #}
{% macro xyz(latitude, longitude) -%}
    {%- set radius_km = earth_radius_km() -%}
    cos(radians({{ latitude }})) * cos(radians({{ longitude }})) * {{ radius_km }} as x,
    cos(radians({{ latitude }})) * sin(radians({{ longitude }})) * {{ radius_km }} as y,
    sin(radians({{ latitude }})) * {{ radius_km }} as z
{%- endmacro %}

{# The straight distance between points that lie `arc_km` apart on the surface. #}
{% macro chord_km(arc_km) -%}
    2 * {{ earth_radius_km() }} * sin(least({{ arc_km }} / {{ earth_radius_km() }}, pi()) / 2)
{%- endmacro %}

{# The great-circle distance between points that lie `chord_km` apart. #}
{% macro arc_km(chord_km) -%}
    2 * {{ earth_radius_km() }} * asin(least({{ chord_km }} / (2 * {{ earth_radius_km() }}), 1))
{%- endmacro %}

{% macro earth_radius_km() -%}
    6371.0088e0
{%- endmacro %}
