-- What became of the events that the page lists for each system. A list of more than
-- $most events is thinned so that small cells, causes and groups keep some of theirs.
with scored as (
    select
        event_key,
        dataset,
        gid
    from events
    where status = 'scored' and (dataset = 'gold' or list_contains($systems, dataset))
),

cell_sizes as (
    select
        dataset,
        gid,
        count(*) as event_count,
        min(event_key) as first_key,
        row_number() over (partition by dataset order by count(*) desc, gid asc)
        <= $most / 2 as is_busy
    from scored
    group by dataset, gid
),

-- Each of the busier cells keeps its first event. Any other's chance falls with the
-- root of its cell's size, so that the busiest keep the most but not all the room.
of_cells as (
    select
        scored.dataset,
        unnest(min_by(
            scored.event_key,
            if(
                cell_sizes.is_busy and scored.event_key = cell_sizes.first_key,
                0,
                hash(scored.event_key) * sqrt(cell_sizes.event_count)
            ),
            $most
        )) as event_key
    from scored
    inner join cell_sizes
        on scored.dataset = cell_sizes.dataset and scored.gid = cell_sizes.gid
    group by scored.dataset
),

of_groups as (
    select
        count(*) as event_count,
        unnest(min_by(event_key, hash(event_key), 5)) as sampled_key
    from event_groups
    group by dimension, group_name
    order by event_count desc, sampled_key asc
    limit $most // 4
),

gold as (
    select event_key from of_cells
    where dataset = 'gold'
    union
    select sampled_key as event_key from of_groups
),

unmatched as not materialized (
    select * from unmatched_events
    where rule = $rule and list_contains($systems, system)
),

chosen as (
    select
        unnest($systems) as system,
        event_key
    from gold
    union
    select
        dataset as system,
        event_key
    from of_cells
    where dataset <> 'gold'
    union
    select
        system,
        unnest(min_by(event_key, hash(event_key), 50)) as event_key
    from unmatched
    group by system, side, cause
),

outcomes as (
    select
        system,
        unnest([gold_event_key, system_event_key]) as event_key,
        'matched' as outcome,
        unnest([system_event_key, gold_event_key]) as other_key,
        distance_km,
        day_gap
    from matches
    where rule = $rule
    union all
    select
        system,
        event_key,
        cause as outcome,
        nearest_event_key as other_key,
        distance_km,
        day_gap
    from unmatched
)

select
    list_position($systems, outcomes.system) - 1 as list,
    outcomes.event_key,
    outcomes.outcome,
    outcomes.other_key,
    round(outcomes.distance_km * 10)::integer as tenths_km,
    outcomes.day_gap
from outcomes
semi join chosen
    on outcomes.system = chosen.system and outcomes.event_key = chosen.event_key
order by list, outcomes.event_key
