{#
    `typed_table` is how cellday's own models are stored; other models get stock dbt.

    The table has the columns, types and descriptions of the model's YAML, for SQL and
    Python models alike, so an empty result keeps its types. A column that is missing,
    undeclared or of another kind is an error. It takes one statement where the stock
    `table` renames, looks up the catalog and comments column by column, which costs
    more than most of these models.
#}
{% materialization typed_table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {%- set existing = load_cached_relation(this) -%}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}
    {% if existing is not none and existing.is_view %}
        {% do adapter.drop_relation(existing) %}
    {% endif %}

    {% if model['language'] == 'sql' %}
        {% call statement('main') -%}
            {{ replace_table_from_query(this, compiled_code) }}
        {%- endcall %}
    {% else %}
        {% call statement('main', language='python') -%}
{{ compiled_code }}

from cellday.running.python_models import storing

model = storing(model, {{ column_types() | tojson }}, {{ (this | string) | tojson }}, {{ create_table(this) | tojson }})

def materialize(rows, connection):
    pass
        {%- endcall %}
        {#- Raised from SQL, bad input shows without a traceback. -#}
        {% call statement('refusal') -%}
            select {{ refuse("getvariable('refusal')") }}
            where getvariable('refusal') is not null
        {%- endcall %}
    {% endif %}

    {{ run_hooks(post_hooks, inside_transaction=true) }}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}


{#
    With Spark, a model marked `distributed` runs on the executors and any other in
    DuckDB on the driver, as do hooks. `cellday.running.spark` gives these scripts
    `engine`, which makes each table known to both.
#}
{% materialization typed_table, adapter='spark', supported_languages=['sql', 'python'] %}
    {%- set table = this.schema ~ '.' ~ this.identifier -%}
    {% call statement('main', language='python') -%}
{% if model['language'] == 'python' %}
{{ compiled_code }}
{% endif %}
{% for hook in pre_hooks %}
engine.execute({{ render(hook['sql']) | tojson }})
{% endfor %}
table = engine.table({{ table | tojson }}, dict({{ column_types().items() | list | tojson }}), {{ create_table(table) | tojson }})
{% if model['language'] == 'python' %}
table.from_model(model, dbtObj, {{ is_on_spark() }})
{% elif is_on_spark() %}
table.from_spark(engine.session.sql({{ compiled_code | tojson }}))
{% else %}
table.from_duckdb({{ replace_table_from_query(table, compiled_code) | tojson }})
{% endif %}
{% for hook in post_hooks %}
engine.execute({{ render(hook['sql']) | tojson }})
{% endfor %}
    {%- endcall %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}


{# Schemas keep the names they are given, without the target's as a prefix. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}
