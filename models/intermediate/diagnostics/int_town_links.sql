{%- set town_nodes -%}
    select * from {{ ref('int_town_nodes') }}
{%- endset -%}

{{ links(town_nodes, clauses_where='rule_key = 1') }}
