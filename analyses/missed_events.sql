-- Which gold events does each system miss, and what was its nearest report?
select
    unmatched_events.system,
    unmatched_events.cause,
    gold.event_date,
    gold.city,
    gold.admin1,
    gold.source_file,
    gold.source_row,
    nearest.event_date as nearest_date,
    nearest.city as nearest_city,
    nearest.source_row as nearest_row,
    unmatched_events.distance_km
from unmatched_events
inner join leaderboard
    on
        unmatched_events.system = leaderboard.system
        and unmatched_events.rule = leaderboard.rule
inner join events as gold on unmatched_events.event_key = gold.event_key
left join events as nearest on unmatched_events.nearest_event_key = nearest.event_key
where unmatched_events.side = 'gold'
order by unmatched_events.system, gold.event_date, gold.event_key
