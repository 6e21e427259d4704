with unplaced as (
    select
        statuses.event_key,
        statuses.dataset_key,
        statuses.event_date,
        statuses.confidence,
        lower(concat_ws(
            ', ',
            locations.place,
            locations.city,
            locations.admin2,
            locations.admin1,
            locations.country
        )) as written_place
    from {{ ref('int_statuses') }} as statuses
    inner join {{ ref('int_locations') }} as locations
        on statuses.place_key = locations.place_key
    where
        statuses.status in ('bad_coordinates', 'no_location', 'place_not_found')
        and statuses.is_in_scope
)

-- A system is not to blame for a place that we cannot find for the gold list either,
-- so each such gold row excuses one. The surest goes first, as any threshold keeps it.
select
    unplaced.event_key,
    unplaced.dataset_key,
    unplaced.event_date,
    unplaced.confidence,
    settings.counts_unplaced and row_number() over (
        partition by unplaced.dataset_key, unplaced.event_date, unplaced.written_place
        order by unplaced.confidence desc nulls first, unplaced.event_key asc
    ) > count(*) filter (where unplaced.dataset_key = 0) over (
        partition by unplaced.event_date, unplaced.written_place
    ) as is_counted
from unplaced
cross join {{ ref('stg_study') }} as settings
