{{ config(materialized='ephemeral') }}

with events as (
    select * from {{ ref('events') }}
    where status = 'scored'
),

datasets as (
    -- Kept systems are matched already, but new ones need the gold list's events.
    select * from {{ ref('stg_datasets') }}
    where is_new or is_gold
),

types as (
    select * from {{ ref('int_types') }}
),

dates as (
    select end_date from {{ ref('int_period') }}
),

timings as (
    select distinct timing from {{ ref('stg_rules') }}
)

select
    timings.timing,
    events.event_key,
    datasets.dataset_key,
    datasets.is_new,
    events.place_key,
    types.list_type_key,
    types.type_code,
    events.event_date,
    case
        when timings.timing = 'undated' then 0
        else {{ day_number('events.event_date') }}
    end as first_day,
    case timings.timing
        when 'undated' then 0
        when 'spans'
            -- No event starts after the period, so cutting a span there moves no gap.
            then least(
                {{ day_number('greatest(events.event_date, events.end_date)') }},
                {{ day_number('dates.end_date') }}
            )
        else {{ day_number('events.event_date') }}
    end as last_day
from events
inner join datasets on events.dataset = datasets.dataset
inner join types
    on events.dataset = types.dataset and events.type is not distinct from types.type
cross join dates
cross join timings
