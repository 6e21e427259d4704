{%- set system_nodes -%}
    select * from {{ ref('int_match_nodes') }}
    where dataset_key > 0 and timing <> 'undated'
{%- endset -%}

{{ links(system_nodes, ref('int_shifts'), clauses_where="timing <> 'undated'") }}
