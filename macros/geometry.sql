{#
    PRIO-GRID's gid on a grid of `row_count` rows. A point on a border goes north and
    east; the nudge keeps that true for borders that floats cannot hold, such as 0.3.
#}
{% macro cell_id(latitude, longitude, row_count) -%}
    least(floor(({{ latitude }} + 90) * ({{ row_count }} / 180e0) + 1e-11), {{ row_count }} - 1)
    * 2 * {{ row_count }}
    + least(floor(({{ longitude }} + 180) * ({{ row_count }} / 180e0) + 1e-11), 2 * {{ row_count }} - 1)
    + 1
{%- endmacro %}

{# Great-circle distance between two rows that have x, y and z in km. #}
{% macro distance_km(one, other) -%}
    2 * 6371.0088e0 * asin(least(1, sqrt(
        {%- for axis in 'xyz' %}
        power({{ one }}.{{ axis }} - {{ other }}.{{ axis }}, 2){{ ' +' if not loop.last }}
        {%- endfor %}
    ) / (2 * 6371.0088e0)))
{%- endmacro %}

{# Straight distance from a point to the nearest or farthest corner or side of a box. #}
{% macro box_km(point, box, to) -%}
    sqrt(
        {%- for axis in 'xyz' %}
        {%- set low = box ~ '.low_' ~ axis ~ ' - ' ~ point ~ '.' ~ axis %}
        {%- set high = point ~ '.' ~ axis ~ ' - ' ~ box ~ '.high_' ~ axis %}
        {%- set gap -%}
            {%- if to == 'nearest' %}greatest({{ low }}, {{ high }}, 0)
            {%- else %}least({{ low }}, {{ high }}){% endif -%}
        {%- endset %}
        {{ gap }} * {{ gap }}{{ ' +' if not loop.last }}
        {%- endfor %}
    )
{%- endmacro %}

{# Days between two rows' spans of first_day to last_day; 0 where they overlap. #}
{% macro day_gap(one, other) -%}
    greatest({{ one }}.first_day - {{ other }}.last_day, {{ other }}.first_day - {{ one }}.last_day, 0)
{%- endmacro %}

{# The number of the cube of side `side_km` that holds a coordinate; 0 if one holds all. #}
{% macro cube_index(coordinate, side_km) -%}
    cast(floor(greatest({{ coordinate }} + 6400, 0) / {{ side_km }}) as int)
{%- endmacro %}

{# A time slot and a cube of 16 km or more as one number. #}
{% macro search_key(slot, x, y, z) -%}
    ((cast({{ slot }} as bigint) * 1024 + {{ x }}) * 1024 + {{ y }}) * 1024 + {{ z }}
{%- endmacro %}
