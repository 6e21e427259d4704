{# What a row says of where it happened. Place work is done once per combination. #}
{% macro location_columns() -%}
    {{ return([
        'latitude', 'longitude', 'has_bad_coordinates',
        'city', 'admin2', 'admin1', 'country', 'place', 'precision'
    ]) }}
{%- endmacro %}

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

{# Joins a timed event to the node that it is part of. #}
{% macro in_node(event, node) -%}
    {%- for key in ['timing', 'list_type_key', 'place_key', 'first_day', 'last_day'] -%}
        {{ ' and ' if not loop.first }}{{ event }}.{{ key }} = {{ node }}.{{ key }}
    {%- endfor -%}
{%- endmacro %}

{# Joins a staged row to the place whose `given_` columns it has. #}
{% macro same_location(row, place) -%}
    {%- for column in location_columns() -%}
        {{ ' and ' if not loop.first -}}
        {{ row }}.{{ column }} is not distinct from {{ place }}.given_{{ column }}
    {%- endfor -%}
{%- endmacro %}

{# Leaves out what a run keeps from the last one, in a model that `appends`. #}
{% macro is_of_new_dataset() -%}
    dataset_key in (select new.dataset_key from {{ ref('stg_datasets') }} as new where new.is_new)
{%- endmacro %}

{# As a constant, which lets the engine skip a query's joins when it is false. #}
{% macro any_dataset(flag) -%}
    {%- set query = 'select 1 from ' ~ ref('stg_datasets') ~ ' where ' ~ flag -%}
    {%- set is_running = execute is true and flags.WHICH in ['run', 'build'] -%}
    {{ 'false' if is_running and not run_query(query) | length else 'true' }}
{%- endmacro %}
