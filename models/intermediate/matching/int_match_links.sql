with system_nodes as (
    select * from {{ ref('int_match_nodes') }}
    where dataset_key > 0
),

members as (
    select * from {{ ref('int_gold_bundles') }}
),

longest_spans as (
    select
        timing,
        max(last_day - first_day) as longest_days
    from system_nodes
    group by timing
),

-- Space is cut into cubes and time into slots, so that pairing is an equality join.
-- Cubes need no special case at the poles or at longitude 180.
clauses as (
    select
        stg_clauses.*,
        longest_spans.longest_days,
        stg_clauses.days + longest_spans.longest_days + 1 as slot_days,
        8 * stg_clauses.rule_key + stg_clauses.clause_number as clause_key,
        16 * greatest(stg_clauses.reach_km, 1) as cube_km
    from {{ ref('stg_clauses') }} as stg_clauses
    inner join longest_spans on stg_clauses.timing = longest_spans.timing
),

bundles as (
    select
        rule_key,
        bundle_key,
        min(clause_number) as clause_number,
        {%- for field in match_fields() %}
            case
                when min(coalesce({{ field }}_code, -1)) = max({{ field }}_code)
                    then max({{ field }}_code)
            end as {{ field }}_code,
        {%- endfor %}
        {%- for axis in 'xyz' %}
            min({{ axis }}) as low_{{ axis }},
            max({{ axis }}) as high_{{ axis }},
        {%- endfor %}
        min(first_day) as first_day,
        min(last_day) as last_day
    from members
    group by rule_key, bundle_key
),

-- A bundle's reach is smaller than a cube, so it touches at most two along each axis.
reaches as (
    select
        bundles.*,
        clauses.clause_key,
        bundles.first_day - clauses.days as earliest_day,
        bundles.last_day + clauses.days as latest_day,
        clauses.reach_km,
        {%- for field in match_fields() %}
            {{ clause_code('bundles', 'clauses', field) }} as {{ field }}_block,
            case
                when clauses.yields and not clauses.uses_{{ field }}
                    then coalesce(bundles.{{ field }}_code, -2)
                else -2
            end as yielded_{{ field }}_code,
        {%- endfor %}
        {%- for axis in 'xyz' %}
            {{ cube_index(
                'bundles.low_' ~ axis ~ ' - clauses.reach_km', 'clauses.cube_km'
            ) }} as first_{{ axis }},
            {{ cube_index(
                'bundles.high_' ~ axis ~ ' + clauses.reach_km', 'clauses.cube_km'
            ) }} as last_{{ axis }},
        {%- endfor %}
        {{ each_integer(
            slot_index('bundles.first_day - clauses.days - clauses.longest_days'),
            slot_index('bundles.last_day + clauses.days')
        ) }} as slot
    from bundles
    inner join clauses
        on
            bundles.rule_key = clauses.rule_key
            and bundles.clause_number = clauses.clause_number
),

steps (step) as (
    values (0), (1)
),

-- Each bundle is listed in every slot and cube from which it could be reached.
listed as (
    select
        reaches.*,
        {{ search_key(
            'reaches.slot',
            'reaches.first_x + x_steps.step',
            'reaches.first_y + y_steps.step',
            'reaches.first_z + z_steps.step'
        ) }} as search_key
    from
        reaches
    {%- for axis in 'xyz' %}
        inner join steps as {{ axis }}_steps
            on
                reaches.last_{{ axis }} - reaches.first_{{ axis }}
                >= {{ axis }}_steps.step
    {%- endfor %}
),

probes as (
    select
        clauses.rule_key,
        clauses.clause_key,
        system_nodes.*,
        {%- for field in match_fields() %}
            {{ clause_code('system_nodes', 'clauses', field) }} as {{ field }}_block,
            coalesce(system_nodes.{{ field }}_code, -1) as {{ field }}_or_blank,
        {%- endfor %}
        {{ search_key(
            slot_index('system_nodes.first_day'),
            cube_index('system_nodes.x', 'clauses.cube_km'),
            cube_index('system_nodes.y', 'clauses.cube_km'),
            cube_index('system_nodes.z', 'clauses.cube_km')
        ) }} as search_key
    from system_nodes
    inner join clauses on system_nodes.timing = clauses.timing
)

select
    probes.rule_key,
    probes.dataset_key,
    probes.node_key,
    listed.bundle_key,
    {{ box_km('probes', 'listed', 'farthest') }} <= listed.reach_km as is_whole
from probes
inner join listed
    on
        probes.search_key = listed.search_key
        and probes.clause_key = listed.clause_key
        {%- for field in match_fields() %}
            and probes.{{ field }}_block = listed.{{ field }}_block
        {%- endfor %}
        and probes.last_day >= listed.earliest_day
        and probes.first_day <= listed.latest_day
        -- Where one more field agrees, a clause of unlimited reach has the link.
        {%- for field in match_fields() %}
            and probes.{{ field }}_or_blank <> listed.yielded_{{ field }}_code
        {%- endfor %}
where {{ box_km('probes', 'listed', 'nearest') }} <= listed.reach_km
