{# Everything that DuckDB and Spark spell differently. #}

{# In a select list: repeats the row for each integer from `first` to `last`. #}
{% macro each_integer(first, last) -%}
    {%- if target.type == 'spark' -%}
        explode(sequence({{ first }}, {{ last }}))
    {%- else -%}
        unnest(generate_series({{ first }}, {{ last }}))
    {%- endif -%}
{%- endmacro %}

{# Days since 1970. #}
{% macro day_number(date) -%}
    {%- if target.type == 'spark' -%}
        unix_date({{ date }})
    {%- else -%}
        ({{ date }} - date '1970-01-01')
    {%- endif -%}
{%- endmacro %}
