{# Precision, recall and F1 of a match count, for a row with the lists' sizes. #}
{% macro match_ratios(match_count, sizes) -%}
    {%- set reported = sizes ~ '.system_count + ' ~ sizes ~ '.unplaced_count' -%}
    {{ match_count }} / nullif({{ reported }}, 0) as precision,
    {{ match_count }} / nullif({{ sizes }}.gold_count, 0) as recall,
    2 * {{ match_count }} / nullif({{ reported }} + {{ sizes }}.gold_count, 0) as f1
{%- endmacro %}
