-- A match is two records of one event. A miss is a record that stayed single, with the
-- nearest record of another source.
with records as (
    select
        event_key,
        integrated_key,
        source,
        event_date,
        radians(latitude) as north,
        radians(longitude) as east,
        least(greatest(event_date, end_date), event_date + 30) as last_date
    from integrated_records
    where status = 'compared'
),

matches as (
    select
        one.event_key as first_key,
        other.event_key as second_key,
        case
            when $size is null then lpad(cast(one.integrated_key as varchar), 20, '0')
            else md5(concat($seed, ' ', one.event_key, ' ', other.event_key))
        end as draw
    from records as one
    inner join records as other
        on one.integrated_key = other.integrated_key and one.event_key < other.event_key
    where coalesce($system, one.source) in (one.source, other.source)
    order by draw, first_key, second_key
    limit $size
),

singles as (
    select
        records.*,
        md5(concat($seed, ' ', records.event_key)) as draw
    from records
    inner join integrated_events as events
        on records.integrated_key = events.integrated_key
    where events.source_count = 1 and records.source = coalesce($system, records.source)
    order by draw
    limit coalesce($size, 0)
),

candidates as (
    select
        'match' as kind,
        *
    from matches
    union all by name
    select
        'miss' as kind,
        singles.event_key as first_key,
        other.event_key as second_key,
        singles.draw
    from singles
    left join records as other
        on
            singles.source <> other.source
            and singles.last_date + $near_days >= other.event_date
            and singles.event_date - $near_days <= other.last_date
),

measured as (
    select
        candidates.*,
        2 * $radius_km * asin(sqrt(least(
            pow(sin((one.north - other.north) / 2), 2)
            + cos(one.north) * cos(other.north)
            * pow(sin((one.east - other.east) / 2), 2), 1
        ))) as distance_km,
        greatest(
            other.event_date - one.last_date, one.event_date - other.last_date, 0
        ) as day_gap
    from candidates
    inner join records as one on candidates.first_key = one.event_key
    inner join records as other on candidates.second_key = other.event_key
    union all by name
    select * from candidates
    where second_key is null
)

select
    kind,
    first_key,
    second_key,
    distance_km,
    day_gap
from measured
qualify
    row_number() over (
        partition by first_key, case when kind = 'match' then second_key end
        order by distance_km + $km_per_day * day_gap, second_key
    ) = 1
order by kind, draw, first_key, second_key
