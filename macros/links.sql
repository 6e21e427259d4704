{#
    The candidate pairs: each of `system_nodes` with the bundles of gold nodes that it
    may reach. It is a macro because chance and `largest_towns` ask the same question.

    `shifts` has the rows of `int_shifts`; without it, dates stay as they are.
    `clauses_where` says which rows of `stg_clauses` count. Fields cost time, so they are
    left out unless one of those compares them.
#}
{% macro links(system_nodes, shifts=none, clauses_where='true') -%}
{%- set uses_fields = 'uses_type or coalesce(admin1_by, admin2_by) is not null or has_wider_clause' -%}
{%- set is_by_fields = has_rows(ref('stg_clauses'), '(' ~ uses_fields ~ ') and ' ~ clauses_where) -%}
{%- set fields = [] if is_by_fields == 'false' else match_fields() -%}
{#- `system_nodes` is a query, not a CTE: read twice, DuckDB would copy a CTE whole. #}
with longest_spans as (
    select
        timing,
        max(last_day - first_day) as longest_days
    from ({{ system_nodes }}) as nodes
    group by timing
),

bundles as (
    select
        rule_key,
        clause_number,
        bundle_key,
        {%- for field in fields %}
        min({{ field }}_compared) as {{ field }}_compared,
        -- NULL unless every member has the same.
        case
            when count({{ field }}_agreeing) = count(*) and min({{ field }}_agreeing) = max({{ field }}_agreeing)
                then min({{ field }}_agreeing)
        end as {{ field }}_agreeing,
        {%- endfor %}
        {%- for axis in 'xyz' %}
        (max({{ axis }}) + min({{ axis }})) / 2 as middle_{{ axis }},
        (max({{ axis }}) - min({{ axis }})) / 2 as half_{{ axis }},
        {%- endfor %}
        min(type_pole) as type_pole,
        min(first_day) as first_day,
        max(last_day) as last_day,
        max(first_day) - min(first_day) as first_day_spread,
        max(last_day) - min(last_day) as last_day_spread
    from {{ ref('int_gold_bundles') }}
    group by rule_key, clause_number, bundle_key
    -- The nodes come by day too, so the join finds its rows in the processor's cache.
    order by first_day
),

-- Space is cut into cubes and time into slots, so that pairing is an equality join.
-- Cubes need no special case at the poles or at longitude 180.
clauses as (
    select
        stg_clauses.*,
        longest_spans.longest_days,
        stg_clauses.days + longest_spans.longest_days + 1 as slot_days,
        {{ most_clauses() }} * stg_clauses.rule_key + stg_clauses.clause_number as clause_key,
        6 * greatest(stg_clauses.reach_km, 3) as cube_km
    from (select * from {{ ref('stg_clauses') }} where {{ clauses_where }}) as stg_clauses
    inner join longest_spans on stg_clauses.timing = longest_spans.timing
    inner join (select distinct rule_key, clause_number from {{ ref('int_gold_bundles') }}) as used
        on
            stg_clauses.rule_key = used.rule_key
            and stg_clauses.clause_number = used.clause_number
    -- No study has this many. Told so, the join optimizer stops taking these few rows for
    -- the larger side, which put the whole search on one thread.
    limit {{ 100 * most_clauses() | int }}
),

-- The days on which a system node must start and end to be in time. Moving the few gold
-- bundles back does the work of moving the many system nodes forward.
windows as (
    select
        bundles.*,
        clauses.clause_key,
        clauses.reach_km,
        clauses.slot_days,
        clauses.cube_km,
        {%- for axis in 'xyz' %}
        bundles.middle_{{ axis }} - bundles.half_{{ axis }} - clauses.reach_km as low_{{ axis }},
        bundles.middle_{{ axis }} + bundles.half_{{ axis }} + clauses.reach_km as high_{{ axis }},
        {%- endfor %}
        {%- set moved = ' - shifts.moved_days' if shifts else '' %}
        bundles.first_day - clauses.days{{ moved }} as earliest_end,
        -- To be in time for every member.
        bundles.first_day + bundles.first_day_spread - clauses.days{{ moved }} as whole_end,
        bundles.last_day - bundles.last_day_spread + clauses.days{{ moved }} as whole_start,
        {%- if shifts %}
        shifts.shift_days,
        greatest(bundles.first_day - clauses.days - clauses.longest_days{{ moved }}, shifts.first_day)
            as earliest_start,
        least(bundles.last_day + clauses.days{{ moved }}, shifts.last_day) as latest_start
        {%- else %}
        bundles.first_day - clauses.days - clauses.longest_days as earliest_start,
        bundles.last_day + clauses.days as latest_start
        {%- endif %}
    from bundles
    inner join clauses
        on
            bundles.rule_key = clauses.rule_key
            and bundles.clause_number = clauses.clause_number
    {%- if shifts %}
    cross join {{ shifts }} as shifts
    {%- endif %}
),

-- A bundle's reach is smaller than a cube, so it touches at most two along each axis.
reaches as (
    select
        windows.*,
        {%- for axis in 'xyz' %}
        {{ cube_index('low_' ~ axis, 'cube_km') }} as first_{{ axis }},
        {{ cube_index('high_' ~ axis, 'cube_km') }} as last_{{ axis }},
        {%- endfor %}
        {{ each_integer(slot_index('earliest_start'), slot_index('latest_start')) }} as slot
    from windows
    where earliest_start <= latest_start
),

steps (step) as (
    values (0), (1)
),

-- Each bundle is listed in every slot and cube from which it could be reached.
listed as (
    {{ in_reached_cubes('reaches', 'steps') }}
),

probes as (
    select
        clauses.rule_key,
        clauses.clause_key,
        clauses.lacks_unit,
        nodes.*,
        {%- if fields %}
        {{ compared_codes('nodes', 'clauses', 'system') }},
        {%- endif %}
        {%- for field in fields %}
        {{ agreeing_code('nodes', field) }} as {{ field }}_agreeing,
        {%- endfor %}
        {{ search_key(
            slot_index('nodes.first_day'),
            cube_index('nodes.x', 'cube_km'),
            cube_index('nodes.y', 'cube_km'),
            cube_index('nodes.z', 'cube_km')
        ) }} as search_key
    from ({{ system_nodes }}) as nodes
    inner join clauses on nodes.timing = clauses.timing
)

select
    probes.rule_key,
    probes.dataset_key,
    {%- if shifts %}
    listed.shift_days,
    {%- endif %}
    probes.node_key,
    listed.bundle_key,
    {{ box_km('probes', 'listed', 'farthest') }} <= listed.reach_km
    and probes.first_day <= listed.whole_start
    and probes.last_day >= listed.whole_end as is_whole
from (select * from probes where {{ clause_applies() if fields else 'true' }}) as probes
inner join listed
    on
        probes.search_key = listed.search_key
        -- Most bundles in a cube are out of reach, and these tests cost the least.
        {%- for axis in 'xyz' %}
        and probes.{{ axis }} >= listed.low_{{ axis }}
        and probes.{{ axis }} <= listed.high_{{ axis }}
        {%- endfor %}
        and probes.clause_key = listed.clause_key
        {%- for field in fields %}
        and probes.{{ field }}_compared = listed.{{ field }}_compared
        {%- endfor %}
        and probes.first_day >= listed.earliest_start
        and probes.first_day <= listed.latest_start
        and probes.last_day >= listed.earliest_end
where
    probes.type_pole * listed.type_pole >= 0
    -- Where one more field agrees, the wider clause has the link.
    {%- for field in fields %}
    and not coalesce(probes.{{ field }}_agreeing = listed.{{ field }}_agreeing, false)
    {%- endfor %}
    and {{ box_km('probes', 'listed', 'nearest') }} <= listed.reach_km
{%- endmacro %}

{# No rule has more clauses than this. #}
{% macro most_clauses() -%}
    64
{%- endmacro %}

{# The time slot of a day number, in a query that has `slot_days`. #}
{% macro slot_index(day) -%}
    cast(floor(({{ day }}) / slot_days) as int)
{%- endmacro %}

{#
    Straight distance from a point to the nearest or farthest corner or side of a box.
    Half of `gap + abs(gap)` is `greatest(gap, 0)`, which is several times slower.
#}
{% macro box_km(point, box, to) -%}
    sqrt(
        {%- for axis in 'xyz' %}
        {%- set apart = 'abs(' ~ point ~ '.' ~ axis ~ ' - ' ~ box ~ '.middle_' ~ axis ~ ')' %}
        {%- set gap = '(' ~ apart ~ (' - ' if to == 'nearest' else ' + ') ~ box ~ '.half_' ~ axis ~ ')' %}
        {{ gap }} * {{ '(' ~ gap ~ ' + abs' ~ gap ~ ') / 2' if to == 'nearest' else gap }}{{ ' +' if not loop.last }}
        {%- endfor %}
    )
{%- endmacro %}

{# The number of the cube of side `side_km` that holds a coordinate; 0 if one holds all. #}
{% macro cube_index(coordinate, side_km) -%}
    cast(floor(greatest({{ coordinate }} + 6400, 0) / ({{ side_km }})) as int)
{%- endmacro %}

{# A time slot and a cube of 16 km or more as one number. #}
{% macro search_key(slot, x, y, z) -%}
    ((cast({{ slot }} as bigint) * 1024 + {{ x }}) * 1024 + {{ y }}) * 1024 + {{ z }}
{%- endmacro %}


{# Each row of `reaches`, once for every cube that it touches. `steps` holds 0 and 1. #}
{% macro in_reached_cubes(reaches, steps) -%}
    select
        reaches.*,
        {{ search_key(
            'reaches.slot',
            'reaches.first_x + x_steps.step',
            'reaches.first_y + y_steps.step',
            'reaches.first_z + z_steps.step'
        ) }} as search_key
    from {{ reaches }} as reaches
    {%- for axis in 'xyz' %}
    inner join {{ steps }} as {{ axis }}_steps
        on reaches.last_{{ axis }} - reaches.first_{{ axis }} >= {{ axis }}_steps.step
    {%- endfor %}
{%- endmacro %}
