{#
    The fields that pass from a file to `events` untouched: the columns that the
    current model's YAML marks as `carried`.
#}
{% macro carried_fields() -%}
    {%- set names = [] -%}
    {%- for name, column in model['columns'].items() -%}
        {%- if column.get('config', {}).get('meta', {}).get('carried') -%}
            {%- do names.append(name) -%}
        {%- endif -%}
    {%- endfor -%}
    {{ return(names) }}
{%- endmacro %}
