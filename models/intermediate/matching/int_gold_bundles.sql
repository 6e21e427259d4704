with gold_nodes as (
    select * from {{ ref('int_match_nodes') }}
    where dataset_key = 0
),

clauses as (
    select * from {{ ref('stg_clauses') }}
),

members as (
    select
        clauses.rule_key,
        clauses.clause_number,
        clauses.reach_km,
        {%- for field in match_fields() %}
            {{ clause_code('gold_nodes', 'clauses', field) }} as {{ field }}_block,
        {%- endfor %}
        {%- for axis in 'xyz' %}
            {{ cube_index('gold_nodes.' ~ axis, 'greatest(clauses.reach_km, 1)') }}
                as {{ axis }}_cube,
        {%- endfor %}
        gold_nodes.*
    from gold_nodes
    inner join clauses on gold_nodes.timing = clauses.timing
)

select
    rule_key,
    clause_number,
    reach_km,
    node_key,
    first_day,
    last_day,
    type_code,
    admin1_code,
    admin2_code,
    x,
    y,
    z,
    -- A rule has at most eight clauses.
    8 * min(node_key) over (
        partition by
            rule_key, clause_number, type_block, admin1_block, admin2_block,
            first_day, last_day, x_cube, y_cube, z_cube
    ) + clause_number as bundle_key
from members
-- A blank field agrees with nothing.
where type_block is not null and admin1_block is not null and admin2_block is not null
