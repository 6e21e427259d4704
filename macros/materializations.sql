{#
    Builds a table with the columns, types and descriptions of the model's YAML, which
    is therefore the contract of SQL and Python models alike: an empty result keeps its
    types, and a missing column is an error. It also leaves out the stock
    materialization's renames and catalog look-ups, which cost more than most models.
#}
{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {%- set names = model['columns'].keys() | join('", "') -%}
    {%- set create_table -%}
        create or replace table {{ this }} (
            {%- for column in model['columns'].values() %}
            "{{ column['name'] }}" {{ column['data_type'] }}{{ ',' if not loop.last }}
            {%- endfor %}
        );
        comment on table {{ this }} is $doc${{ model['description'] | trim }}$doc$;
        {%- for column in model['columns'].values() %}
        comment on column {{ this }}."{{ column['name'] }}"
            is $doc${{ column['description'] | trim }}$doc$;
        {%- endfor %}
    {%- endset -%}
    {%- set insert = 'insert into ' ~ this ~ ' select "' ~ names ~ '" from ' -%}

    {% if not model['columns'] %}
        {#- A model of the user's own may have no YAML. -#}
        {{ return(dbt.materialization_table_duckdb()) }}
    {% elif model['language'] == 'sql' %}
        {% call statement('main') -%}
            begin;
            {{ create_table }}
            {{ insert }} (
                {{ compiled_code }}
            );
            commit;
        {%- endcall %}
    {% else %}
        {% call statement('main', language='python') -%}
{{ compiled_code }}

def materialize(rows, connection):
    from cellday.tables import store
    store(rows, connection, {{ create_table | tojson }}, {{ insert | tojson }})
        {%- endcall %}
    {% endif %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}


{# Schemas keep the names they are given, without the target's as a prefix. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}
