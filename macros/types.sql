{#
    1 for a protest, -1 for a battle or an assault, else 0. Records whose poles are
    opposite are never one event, in matching, in integration and among repeats.
#}
{% macro type_pole(type) -%}
    case
        when {{ type }} = 'protest' then 1
        when {{ type }} in ('battle', 'assault') then -1
        else 0
    end
{%- endmacro %}
