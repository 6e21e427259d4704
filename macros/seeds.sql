{#
    A pre-hook that loads a seed as its file now stands. `dbt run` loads no seeds, and
    it should neither fail for want of `dbt seed` nor score with an outdated table.
#}
{% macro load_seed(name) -%}
    {%- if execute and flags.WHICH != 'build' -%}
        {%- set seed = graph.nodes['seed.cellday.' ~ name] -%}
        {%- set path = seed['root_path'] ~ '/' ~ seed['original_file_path'] -%}
        create or replace table {{ seed['relation_name'] }} as
        select * from read_csv($path${{ path }}$path$, all_varchar = true, header = true, delim = ',', quote = '"');
        comment on table {{ seed['relation_name'] }} is $doc${{ seed['description'] | trim }}$doc$;
        {%- for column in seed['columns'].values() %}
        comment on column {{ seed['relation_name'] }}."{{ column['name'] }}"
            is $doc${{ column['description'] | trim }}$doc$;
        {%- endfor %}
    {%- endif -%}
{%- endmacro %}
