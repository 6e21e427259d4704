{# What a row says of where it happened. Place work is done once per combination. #}
{% macro location_columns() -%}
    {{ return(['latitude', 'longitude', 'has_bad_coordinates', 'precision'] + name_columns()) }}
{%- endmacro %}

{% macro name_columns() -%}
    {{ return(['city', 'admin2', 'admin1', 'country', 'place']) }}
{%- endmacro %}

{# A name without a country is read by its list's other rows, so it is that list's own. #}
{% macro own_dataset_key(row) -%}
    case
        when {{ row }}.latitude is null and {{ row }}.country is null
            then {{ row }}.dataset_key
    end
{%- endmacro %}

{# Joins a staged row to the place whose `given_` columns it has. #}
{% macro same_location(row, place) -%}
    {%- for column in location_columns() -%}
        {{ row }}.{{ column }} is not distinct from {{ place }}.given_{{ column }} and
    {% endfor -%}
    {{ own_dataset_key(row) }} is not distinct from {{ place }}.given_dataset_key
{%- endmacro %}

{#
    A location's value for a column of `int_names`. Beside a point a town's name says
    nothing more, and leaving it out spares a list of points nearly all work on names.
#}
{% macro name_of(location, column) -%}
    {%- if column == 'is_looked_up' -%}
        ({{ location }}.latitude is null)
    {%- elif column == 'city' -%}
        case when {{ location }}.latitude is null then {{ location }}.city end
    {%- else -%}
        {{ location }}.{{ column }}
    {%- endif -%}
{%- endmacro %}

{# Whether any row of `int_names` is to be looked up; if none is, no search is planned. #}
{% macro has_names(names) -%}
    {{ has_rows(names, 'is_looked_up') }}
{%- endmacro %}

{# Whether a row of `int_candidates` is a district of the very name that was written. #}
{% macro is_named_district(prefix='') -%}
    ({{ prefix }}precision = 'admin2' and {{ prefix }}method = 'exact' and {{ prefix }}refusal is null)
{%- endmacro %}

{# Joins a location to its row of `int_names`. #}
{% macro same_names(location, names) -%}
    {%- for column in ['is_looked_up'] + name_columns() -%}
        {{ name_of(location, column) }} is not distinct from {{ names }}.{{ column }} and
    {% endfor -%}
    {{ location }}.has_bad_coordinates = ({{ names }}.name_key is null)
    and {{ names }}.name_key >= 0
{%- endmacro %}

{# The columns of `int_readings` with the names around a place's own, coarsest first. #}
{% macro surroundings() -%}
    {{ return([
        'country', 'admin1', 'admin2', 'last_part', 'middle_part', 'first_part', 'aside', 'near'
    ]) }}
{%- endmacro %}

{#
    Each `key` of the relation `keys` with the rows of the gazetteer's names whose
    `other_key` may be one slip away; `is_one_slip` tells. `kind` is town or unit.
#}
{% macro names_like(keys, kind) -%}
    with gaps as materialized (
        select key, unnest(gazetteer.gaps(key)) as gap
        from (select distinct key from {{ keys }}) as written
        -- In scripts without vowels, or with a sign for a word, one sign is no slip.
        where strlen(key) = length(key) and strlen(key) between 4 and 41
    ),

    hashed as materialized (
        select distinct gaps.key, typos.key_hash
        from {{ source('gazetteer', kind ~ '_typos') }} as typos
        inner join gaps on typos.gap = gaps.gap
    )

    select hashed.key, names.key as other_key, names.* exclude (names.key, names.key_hash)
    from {{ source('gazetteer', kind ~ '_names') }} as names
    inner join hashed on names.key_hash = hashed.key_hash
{%- endmacro %}

{# Each row of `names` that has several `words`, without the first and without the last. #}
{% macro less_a_word(names) -%}
    select * replace (
        unnest([regexp_replace(words, '^\S+ ', ''), regexp_replace(words, ' \S+$', '')]) as words
    )
    from {{ names }}
    where contains(words, ' ')
{%- endmacro %}

{# Whether one letter was added, dropped, changed or swapped. A digit is no letter. #}
{% macro is_one_slip(key, other_key) -%}
    case
        when damerau_levenshtein({{ key }}, {{ other_key }}) = 1
            then regexp_replace({{ key }}, '\D+', '', 'g') = regexp_replace({{ other_key }}, '\D+', '', 'g')
    end
{%- endmacro %}

{# Whether two sounds are alike, and the same but for vowels, in which romanisations differ most. #}
{% macro differ_in_vowels(sound, other) -%}
    case
        when jaro_winkler_similarity({{ sound }}, {{ other }}) < 0.85 then false
        when translate({{ sound }}, 'aiu', '') = translate({{ other }}, 'aiu', '')
            then length(translate({{ sound }}, 'aiu', '')) > 2
        else false
    end
{%- endmacro %}

{# The points of the compass in a unit's `root`, which are its capitals; NULL if none. #}
{% macro bearings(root) -%}
    nullif(regexp_replace({{ root }}, '[^A-Z]+', '', 'g'), '')
{%- endmacro %}

{# How far a point is from the box of a row that has `west`, `south`, `east` and `north`. #}
{% macro km_to_box(point, box) -%}
    gazetteer.km(
        {{ point }}.latitude,
        {{ point }}.longitude,
        least(greatest({{ point }}.latitude, {{ box }}.south), {{ box }}.north),
        least(greatest({{ point }}.longitude, {{ box }}.west), {{ box }}.east)
    )
{%- endmacro %}

{% macro diagonal_km(box) -%}
    gazetteer.km({{ box }}.south, {{ box }}.west, {{ box }}.north, {{ box }}.east)
{%- endmacro %}

{% macro km_between(one, other) -%}
    gazetteer.km({{ one }}.latitude, {{ one }}.longitude, {{ other }}.latitude, {{ other }}.longitude)
{%- endmacro %}

{# Which list a location's name is read in. A name with a country needs none. #}
{% macro list_of(location) -%}
    case
        when {{ location }}.gold_count > 0 then 'gold'
        else cast({{ location }}.dataset_key as varchar)
    end
{%- endmacro %}

{# Two points nearer than this are one place for every purpose here. #}
{% macro same_place_km() -%} 25 {%- endmacro %}

{# The middle of a unit stands for a town in it only up to this `radius_km`. #}
{% macro widest_radius_km() -%} 60 {%- endmacro %}

{#
    How far a place that files put in a state may lie outside the state's box. A state
    lacks an outline if it was redrawn, and its box then holds only its known towns.
#}
{% macro leeway_km(state, with_outline) -%}
    if({{ state }}.has_outline, {{ with_outline }}, 150)
{%- endmacro %}

{# A town this large is known by a loose name, and outweighs a unit that is unsure. #}
{% macro market_town_population() -%} 5000 {%- endmacro %}

{# A town this large is believed over a doubtful district or code. #}
{% macro well_known_population() -%} 100000 {%- endmacro %}

{# The points of `places` that lie in the area that settles homonyms. #}
{% macro points_in_area(places, list_countries, shapes) -%}
    select latitude, longitude from {{ places }}
    where country in (
        select countries.country from {{ list_countries }} as countries
        where countries.is_in_area
    )
    union
    select latitude, longitude from {{ places }}
    inner join (
        select st_geomfromtext(wkt) as shape from {{ shapes }} where role = 'area'
    ) on st_intersects(shape, st_point(longitude, latitude))
{%- endmacro %}

{# A precision's position from the finest, which is 0, to the coarsest. #}
{% macro precision_rank(precision) -%}
    (list_position({{ precisions() }}, {{ precision }}) - 1)
{%- endmacro %}

{% macro precisions() -%}
    ['coordinates', 'city', 'admin2', 'admin1', 'country']
{%- endmacro %}

{#
    The spatial join: the `key` and point of each row of `points`, with the `country` and
    `admin1_id` whose outline holds it, if one does.

    Outlines are cut into half-degree tiles, so most points are settled by their cell
    alone and the rest meet a polygon of a few vertices. A point on a border would lie
    in no polygon; it is nudged north and east, as it is for its cell.
#}
{% macro in_outlines(points, key) -%}
    with celled as not materialized (
        select
            {{ key }},
            latitude,
            longitude,
            latitude + 1e-9 as y,
            longitude + 2e-9 as x,
            cast({{ cell_id('latitude', 'longitude', 0.5) }} as bigint) as gid
        from {{ points }}
    ),

    owners as materialized (
        select unit_key, unit_id, country, admin1_id
        from {{ source('gazetteer', 'units') }}
        where level in ('country', 'admin1')
    ),

    tiles as materialized (
        select
            tiles.* exclude (tiles.shape, tiles.country, tiles.admin1_id),
            owners.unit_key,
            cast(tiles.shape as polygon_2d) as polygon
        from {{ source('gazetteer', 'tiles') }} as tiles
        inner join owners on coalesce(tiles.admin1_id, tiles.country) = owners.unit_id
        where tiles.gid in (select distinct gid from celled)
    ),

    -- Simplified neighbours can overlap by a sliver.
    owned as (
        select
            celled.{{ key }},
            any_value(celled.latitude) as latitude,
            any_value(celled.longitude) as longitude,
            max(case
                when tiles.polygon is null then tiles.unit_key
                when celled.y not between tiles.south and tiles.north then null
                when celled.x not between tiles.west and tiles.east then null
                when st_contains(tiles.polygon, st_point2d(celled.x, celled.y))
                    then tiles.unit_key
            end) as unit_key
        from celled
        left join tiles on celled.gid = tiles.gid
        group by celled.{{ key }}
    )

    select owned.* exclude (owned.unit_key), owners.country, owners.admin1_id
    from owned
    left join owners on owned.unit_key = owners.unit_key
{%- endmacro %}
