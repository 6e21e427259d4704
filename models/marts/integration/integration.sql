with events as (
    select
        coalesce(sum(source_count), 0) as record_count,
        count(*) as event_count,
        min(event_date) as start_date,
        max(event_date) as end_date
    from {{ ref('integrated_events') }}
),

sources as (
    select count(*) as source_count from {{ ref('stg_datasets') }}
)

select
    study.title,
    settings.km,
    settings.days,
    settings.taxonomies,
    sources.source_count,
    events.record_count,
    events.event_count,
    events.start_date,
    events.end_date,
    study.cellday_version,
    study.settings
from {{ ref('stg_integration') }} as settings
cross join {{ ref('stg_study') }} as study
cross join sources
cross join events
