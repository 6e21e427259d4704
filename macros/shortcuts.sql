{#
    Whether a model has a row that meets a condition, as the constant `true` or `false`.
    On `false` the engine drops a query's joins unplanned; on a subquery it would first
    build their hash tables, over millions of rows, for a feature that is not in use.
#}
{% macro has_rows(relation, condition='true') -%}
    {%- set is_running = execute is true and flags.WHICH in ['run', 'build'] -%}
    {%- if is_running and target.type == 'duckdb' and model['resource_type'] == 'model' -%}
        {%- set found = run_query('select 1 from ' ~ relation ~ ' where ' ~ condition ~ ' limit 1') -%}
        {{ 'true' if found | length else 'false' }}
    {%- else -%}
        true
    {%- endif -%}
{%- endmacro %}
