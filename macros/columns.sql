{# The fields that the fractional rule compares. #}
{% macro match_fields() -%}
    {{ return(['type', 'admin1', 'admin2']) }}
{%- endmacro %}

{# A row's code for a field where a clause compares it, and 0 for all rows where not. #}
{% macro clause_code(row, clause, field) -%}
    case when {{ clause }}.uses_{{ field }} then {{ row }}.{{ field }}_code else 0 end
{%- endmacro %}

{# The time slot of a day number, in a query that has `clauses.slot_days`. #}
{% macro slot_index(day) -%}
    cast(floor(({{ day }}) / clauses.slot_days) as int)
{%- endmacro %}

{#
    The scored events, once for each way in which the study's rules read dates, with the
    columns that identify an event's node.
#}
{% macro timed_events() -%}
    select
        timings.timing,
        events.event_key,
        events.dataset_key,
        events.place_key,
        events.list_type_key,
        events.event_date,
        case
            when timings.timing = 'undated' then 0
            else {{ day_number('events.event_date') }}
        end as first_day,
        case timings.timing
            when 'undated' then 0
            -- No event starts after the period, so cutting a span there moves no gap.
            when 'spans' then {{ day_number(
                'least(greatest(events.event_date, events.end_date), dates.end_date)'
            ) }}
            else {{ day_number('events.event_date') }}
        end as last_day
    from {{ ref('int_statuses') }} as events
    cross join {{ ref('int_period') }} as dates
    cross join (select distinct timing from {{ ref('stg_rules') }}) as timings
    where events.status = 'scored'
{%- endmacro %}

{# Joins a timed event to the node that it is part of. #}
{% macro in_node(event, node) -%}
    {%- for key in ['timing', 'list_type_key', 'place_key', 'first_day', 'last_day'] -%}
        {{ ' and ' if not loop.first }}{{ event }}.{{ key }} = {{ node }}.{{ key }}
    {%- endfor -%}
{%- endmacro %}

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
