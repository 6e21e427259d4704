{# What a row says of where it happened. Place work is done once per combination. #}
{% macro location_columns() -%}
    {{ return([
        'latitude', 'longitude', 'has_bad_coordinates',
        'city', 'admin2', 'admin1', 'country', 'place', 'precision'
    ]) }}
{%- endmacro %}

{# Joins a staged row to the place whose `given_` columns it has. #}
{% macro same_location(row, place) -%}
    {%- for column in location_columns() -%}
        {{ ' and ' if not loop.first -}}
        {{ row }}.{{ column }} is not distinct from {{ place }}.given_{{ column }}
    {%- endfor -%}
{%- endmacro %}

{# A precision's position from the finest, which is 0, to the coarsest. #}
{% macro precision_rank(precision) -%}
    (list_position({{ precisions() }}, {{ precision }}) - 1)
{%- endmacro %}

{% macro precisions() -%}
    ['coordinates', 'city', 'admin2', 'admin1', 'country']
{%- endmacro %}

{#
    The spatial join: the `key` of each row of `points` that lies on land, with the
    `country` and `admin1_id` whose outline holds it.

    Outlines are cut into half-degree tiles, so most points are settled by their cell
    alone and the rest meet a polygon of a few vertices. A point on a border would lie
    in no polygon; it is nudged north and east, as it is for its cell.
#}
{% macro in_outlines(points, key) -%}
    with celled as (
        select
            {{ key }},
            latitude + 1e-9 as latitude,
            longitude + 2e-9 as longitude,
            cast({{ cell_id('latitude', 'longitude', 0.5) }} as bigint) as gid
        from {{ points }}
    ),

    tiles as materialized (
        select * exclude (shape), cast(shape as polygon_2d) as polygon
        from {{ source('gazetteer', 'tiles') }}
        where gid in (select gid from celled)
    )

    -- Simplified neighbours can overlap by a sliver.
    select
        celled.{{ key }},
        min(tiles.country) as country,
        arg_min_null(tiles.admin1_id, concat(tiles.country, tiles.admin1_id, '~'))
            as admin1_id
    from celled
    inner join tiles on celled.gid = tiles.gid
    where case
        when tiles.polygon is null then true
        when celled.latitude not between tiles.south and tiles.north then false
        when celled.longitude not between tiles.west and tiles.east then false
        else st_contains(tiles.polygon, st_point2d(celled.longitude, celled.latitude))
    end
    group by celled.{{ key }}
{%- endmacro %}
