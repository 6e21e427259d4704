-- Which gold events does one system find and another lose? Filter on `found_by` and
-- `lost_by` to compare two versions of an extractor.
select
    matches.system as found_by,
    unmatched_events.system as lost_by,
    unmatched_events.cause,
    gold.event_date,
    gold.city,
    gold.admin1,
    gold.type,
    gold.source_file,
    gold.source_row,
    found.source_row as found_row,
    unmatched_events.distance_km as lost_nearest_km,
    unmatched_events.day_gap as lost_nearest_day_gap
from matches
inner join leaderboard
    on matches.system = leaderboard.system and matches.rule = leaderboard.rule
inner join unmatched_events
    on
        matches.gold_event_key = unmatched_events.event_key
        and matches.rule = unmatched_events.rule
inner join events as gold on matches.gold_event_key = gold.event_key
inner join events as found on matches.system_event_key = found.event_key
order by found_by, lost_by, gold.event_date, gold.event_key
