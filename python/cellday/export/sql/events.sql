with recursive

repeats as (
    select
        event_key,
        duplicate_of,
        source_list
    from events
    where dataset = $dataset and duplicate_of is not null
),

-- The event that a row repeats may itself have been dropped by an outer merge.
chains as (
    select
        source_list,
        duplicate_of as kept_key
    from repeats
    union all
    select
        chains.source_list,
        repeats.duplicate_of as kept_key
    from chains
    inner join repeats on chains.kept_key = repeats.event_key
),

folded as (
    select
        kept_key,
        count(*) as repeat_count,
        string_agg(distinct source_list, '; ' order by source_list) as repeat_lists
    from chains
    where kept_key not in (select event_key from repeats)
    group by kept_key
)

select
    events.event_id,
    events.event_date,
    events.end_date,
    events.type,
    events.city,
    events.admin2,
    events.admin1,
    events.country,
    events.latitude,
    events.longitude,
    events.precision,
    events.gid,
    events.town_population,
    -- The carried fields, whichever the version that made these results had.
    events.* exclude (  -- noqa: AM04
        event_key, dataset, status, event_date, end_date, type, city, admin2, admin1,
        country, latitude, longitude, precision, gid, town_population, event_id,
        source_list, source_file, source_row, duplicate_of, place_key
    ),
    events.source_list,
    substr(events.source_file, length($folder) + 1) as source_file,
    events.source_row,
    coalesce(folded.repeat_count, 0) as repeat_count,
    folded.repeat_lists,
    events.event_key,
    events.status,
    events.duplicate_of
from events
left join folded on events.event_key = folded.kept_key
where events.dataset = $dataset and ($all_rows or events.status = 'scored')
order by events.event_date, events.event_key
