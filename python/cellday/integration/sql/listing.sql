-- One row per event, with each source's id and row under the source's position.
with records as (
    select
        records.integrated_key,
        sources.position,
        records.event_id,
        records.source_row
    from integration_sources as sources
    left join integrated_records as records on sources.source = records.source
),

by_source as (
    pivot records on position
    using first(event_id) as id, first(source_row) as row
    group by integrated_key
)

select
    events.integrated_key as event_id,
    events.* exclude (integrated_key, capture_history, is_compared),  -- noqa: AM04
    by_source.* exclude (integrated_key)
from integrated_events as events
inner join by_source on events.integrated_key = by_source.integrated_key
order by events.integrated_key
