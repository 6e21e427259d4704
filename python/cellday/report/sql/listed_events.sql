-- The events that `outcomes` mentions. Their text and URLs are never read.
with mentioned as (
    select event_key from outcomes
    union
    select other_key as event_key from outcomes
)

select
    events.event_key,
    (events.dataset = 'gold')::integer as is_gold,
    events.event_date::varchar
    || coalesce(' to ' || nullif(events.end_date, events.event_date), '') as dates,
    left(
        concat_ws(
            ', ',
            coalesce(events.city, events.admin2),
            coalesce(events.admin1, events.country)
        ),
        80
    ) as place,
    coalesce(left(events.type, 40), '') as type,
    parse_filename(events.source_file, 'both_slash') as file_name,
    events.source_row,
    positions.position
from events
semi join mentioned on events.event_key = mentioned.event_key
left join positions on events.gid = positions.gid
order by events.event_key
