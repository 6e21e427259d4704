{#
    A table gets the columns, types and descriptions of its model's YAML, which is
    therefore the contract of SQL and Python models alike: an empty result keeps its
    types, and a missing column is an error. The stock materializations' renames and
    catalog look-ups, which cost more than most models, are left out.
#}
{% materialization table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% if not model['columns'] %}
        {#- A model of the user's own may have no YAML. -#}
        {{ return(dbt.materialization_table_duckdb()) }}
    {% endif %}

    {#- When systems are added to a finished study, such a model gives only new rows. -#}
    {%- set appends = model['config']['meta'].get('appends') and env_var('CELLDAY_KEPT_DATASETS', '0') != '0' -%}
    {%- set create, insert = duckdb_statements(this) -%}
    {%- set create = '' if appends else create -%}

    {% if model['language'] == 'sql' %}
        {% call statement('main') -%}
            begin;
            {{ create }}
            {{ insert }} (
                {{ compiled_code }}
            );
            commit;
        {%- endcall %}
    {% else %}
        {% call statement('main', language='python') -%}
{{ compiled_code }}

def materialize(rows, connection):
    from cellday.common.relations import store
    store(rows, connection, {{ create | tojson }}, {{ insert | tojson }})
        {%- endcall %}
    {% endif %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}


{#
    On Spark a table is Parquet, and is also kept in the result database. The scripts
    run on the driver, where `cellday.running.spark` gives them `engine`.
#}
{% materialization table, adapter='spark', supported_languages=['sql', 'python'] %}
    {%- set create, insert = duckdb_statements(this.schema ~ '.' ~ this.identifier) -%}
    {% call statement('main', language='python') -%}
{% if model['language'] == 'sql' %}
rows = engine.session.sql({{ compiled_code | tojson }})
{% else %}
{{ compiled_code }}
rows = model(dbtObj(engine.session.table), engine.session)
{% endif %}
engine.store(
    rows,
    {{ this.schema | tojson }},
    {{ this.identifier | tojson }},
    { {%- for name, column in model['columns'].items() %}"{{ name }}": "{{ column['data_type'] }}", {% endfor -%} },
    {{ create | tojson }},
    {{ insert | tojson }},
)
    {%- endcall %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}


{# How to create the model's table, and how to fill it but for the name of the source. #}
{% macro duckdb_statements(table) %}
    {%- set create -%}
        create or replace table {{ table }} (
            {%- for column in model['columns'].values() %}
            "{{ column['name'] }}" {{ column['data_type'] }}
            {#- Trying every compression on a column of names costs more than the query. #}
            {%- if column['name'] == 'event_id' %} using compression uncompressed
            {%- elif column['data_type'] == 'string' and column['name'] not in ['text', 'url', 'wkt'] %} using compression dictionary
            {%- endif %}{{ ',' if not loop.last }}
            {%- endfor %}
        );
        comment on table {{ table }} is $doc${{ model['description'] | trim }}$doc$;
        {%- for column in model['columns'].values() %}
        comment on column {{ table }}."{{ column['name'] }}"
            is $doc${{ column['description'] | trim }}$doc$;
        {%- endfor %}
    {%- endset -%}
    {%- set names = model['columns'].keys() | join('", "') -%}
    {{ return([create, 'insert into ' ~ table ~ ' select "' ~ names ~ '" from ']) }}
{% endmacro %}


{# Schemas keep the names they are given, without the target's as a prefix. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}
