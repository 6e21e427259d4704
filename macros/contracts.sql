{# The DuckDB statements that hold a model to its YAML. #}

{# Its YAML's columns and, if that says `has_carried_fields`, those of `events` too. #}
{% macro declared_columns() %}
    {%- set carried = carried_columns() if model['config']['meta'].get('has_carried_fields') else {} -%}
    {{ return(dict(model['columns'], **carried)) }}
{% endmacro %}


{% macro column_types() %}
    {%- set types = {} -%}
    {%- for name, column in declared_columns().items() -%}
        {%- if not column['data_type'] -%}
            {{ exceptions.raise_compiler_error('A typed_table needs a data_type for ' ~ name) }}
        {%- endif -%}
        {%- set type = column['data_type'] | lower -%}
        {#- dbt has respelled these two for the adapter. -#}
        {%- do types.update({name: {'text': 'string', 'int': 'integer'}.get(type, type)}) -%}
    {%- endfor -%}
    {{ return(types) }}
{% endmacro %}


{% macro create_table(table) -%}
    create or replace table {{ table }} (
        {%- for name, column in declared_columns().items() %}
        "{{ name }}" {{ column['data_type'] }}
        {%- if 'not_null' in column['constraints'] | map(attribute='type') %} not null{% endif %}
        {#- Compressing these two costs more than the query. #}
        {%- if name in ['event_id', 'timing'] %} using compression uncompressed{% endif -%}
        {{ ',' if not loop.last }}
        {%- endfor %}
    );
    comment on table {{ table }} is $doc${{ model['description'] | trim }}$doc$;
    {%- for name, column in declared_columns().items() %}
    comment on column {{ table }}."{{ name }}" is $doc${{ column['description'] | trim }}$doc$;
    {%- endfor %}
{%- endmacro %}


{# An insert would cast silently, rounding 2.6 to 3, so the query's types are checked first. #}
{% macro replace_table_from_query(table, query) -%}
    {%- set whole = 'U?(TINY|SMALL|BIG|HUGE)?INT(EGER)?' -%}
    {%- set fitting = {
        'integer': whole,
        'bigint': whole,
        'double': whole ~ '|DOUBLE|FLOAT|DECIMAL.*',
        'string': 'VARCHAR|ENUM.*',
    } -%}
    select error(concat(
        'Column ', column_name, ' is ', coalesce(column_type, 'missing'),
        ' in the model but ', coalesce(data_type, 'missing'), ' in its YAML.'
    ))
    from (describe (
        {{ query }}
    ))
    full join (values
        {%- for name, type in column_types().items() %}
        ('{{ name }}', '{{ type }}', '{{ fitting.get(type, type | upper) }}'){{ ',' if not loop.last }}
        {%- endfor %}
    ) as declared (column_name, data_type, pattern) using (column_name)
    where regexp_full_match(column_type, pattern) is not true;
    begin;
    {{ create_table(table) }}
    insert into {{ table }} by name (
        {{ query }}
    );
    commit;
{%- endmacro %}


{# Stops the run for bad input. `cellday score` knows the message by its first word. #}
{% macro refuse(message) -%}
    error('cellday: ' || {{ message }})
{%- endmacro %}
