-- How many events does each combination of sources have? Capture-recapture estimates
-- from these counts how many events all the sources miss.
with captures as (
    select
        overlap.capture_history,
        sources.source,
        cast(substr(overlap.capture_history, sources.position, 1) as integer) as is_seen
    from source_overlaps as overlap
    cross join integration_sources as sources
),

histories as (
    pivot captures on source using first(is_seen)
    group by capture_history
)

-- A record with no date or place could not be found again, so it is left out.
select
    histories.* exclude (histories.capture_history),  -- noqa: AM04
    source_overlaps.compared_count as event_count
from histories
inner join source_overlaps
    on histories.capture_history = source_overlaps.capture_history
where source_overlaps.compared_count > 0
order by histories.capture_history desc
