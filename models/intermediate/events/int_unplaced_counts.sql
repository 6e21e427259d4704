with unplaced as (
    select
        statuses.dataset_key,
        statuses.event_date,
        lower(concat_ws(
            ', ',
            locations.place,
            locations.city,
            locations.admin2,
            locations.admin1,
            locations.country
        )) as written_place,
        count(*) as row_count
    from {{ ref('int_statuses') }} as statuses
    inner join {{ ref('int_locations') }} as locations
        on statuses.place_key = locations.place_key
    where
        statuses.status in ('bad_coordinates', 'no_location', 'place_not_found')
        and statuses.is_in_scope
    group by all
)

select
    own.dataset_key,
    own.event_date,
    -- A system is not to blame for a place that we cannot find for the gold list either.
    sum(greatest(own.row_count - coalesce(gold.row_count, 0), 0)) as unplaced_count
from unplaced as own
cross join {{ ref('stg_study') }} as settings
left join unplaced as gold
    on
        gold.dataset_key = 0
        and own.event_date = gold.event_date
        and own.written_place = gold.written_place
where own.dataset_key > 0 and settings.counts_unplaced
group by own.dataset_key, own.event_date
