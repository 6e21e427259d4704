{# Everything that DuckDB and Spark spell differently. #}

{# Whether Spark runs this model. An ephemeral model must not ask: both may read it. #}
{% macro is_on_spark() -%}
    {{ return(target.type == 'spark' and model['config']['meta'].get('distributed', false)) }}
{%- endmacro %}

{# In a select list: repeats the row for each integer from `first` to `last`. #}
{% macro each_integer(first, last) -%}
    {%- if is_on_spark() -%}
        explode(sequence({{ first }}, {{ last }}))
    {%- else -%}
        unnest(generate_series({{ first }}, {{ last }}))
    {%- endif -%}
{%- endmacro %}

{# Days since 1970. #}
{% macro day_number(date) -%}
    {%- if is_on_spark() -%}
        unix_date({{ date }})
    {%- else -%}
        ({{ date }} - date '1970-01-01')
    {%- endif -%}
{%- endmacro %}

{# A number that stands for a text, the same on both engines. #}
{% macro text_code(text) -%}
    {%- set digits = 'substr(md5(' ~ text ~ '), 1, 12)' -%}
    {%- if is_on_spark() -%}
        cast(conv({{ digits }}, 16, 10) as bigint)
    {%- else -%}
        cast('0x' || {{ digits }} as bigint)
    {%- endif -%}
{%- endmacro %}
