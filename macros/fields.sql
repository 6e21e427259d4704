{# The columns of the fields that pass from a file to `events` untouched, by name. #}
{% macro carried_columns() -%}
    {%- set columns = {} -%}
    {%- if execute is true -%}
        {%- for name, column in graph.nodes['model.cellday.events']['columns'].items() -%}
            {%- if column['config']['meta'].get('carried') -%}
                {%- do columns.update({name: column}) -%}
            {%- endif -%}
        {%- endfor -%}
    {%- endif -%}
    {{ return(columns) }}
{%- endmacro %}

{% macro carried_fields() -%}
    {{ return(carried_columns() | list) }}
{%- endmacro %}

{# A cell without differences of case, or of spacing around its semicolons. #}
{% macro folded(cell) -%}
    nullif(replace(replace(lower(trim({{ cell }})), '; ', ';'), ' ;', ';'), '')
{%- endmacro %}

{# Whether a system's cell agrees with a gold cell, which may list several values. #}
{% macro is_among(system_cell, gold_cell) -%}
    list_has_all(
        string_split({{ folded(gold_cell) }}, ';'), string_split({{ folded(system_cell) }}, ';')
    )
{%- endmacro %}

{# The columns under `keep`: a name and a value, NULL if blank, for each input row. #}
{% macro kept_values() -%}
    select
        event_key,
        dataset_key,
        unnest(map_keys(attributes)) as name,
        unnest(map_values(attributes)) as value
    from {{ ref('stg_rows') }}
    where attributes is not null
{%- endmacro %}
