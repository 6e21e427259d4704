{# Precision, recall and F1 of a match count, for a row with the lists' sizes. #}
{% macro match_ratios(match_count, sizes=none) -%}
    {%- set of = sizes ~ '.' if sizes else '' -%}
    {%- set reported = of ~ 'system_count + ' ~ of ~ 'unplaced_count' -%}
    {{ match_count }} / nullif({{ reported }}, 0) as precision,
    {{ match_count }} / nullif({{ of }}gold_count, 0) as recall,
    2 * {{ match_count }} / nullif({{ reported }} + {{ of }}gold_count, 0) as f1
{%- endmacro %}
