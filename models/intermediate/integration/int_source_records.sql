with placed_rows as (
    select * from {{ ref('int_placed_rows') }}
),

repeats as (
    select * from {{ ref('int_repeats') }}
),

value_classes as (
    select distinct
        dataset_key,
        taxonomy,
        value,
        class_key
    from {{ ref('int_value_classes') }}
),

record_classes as (
    select
        kept.event_key,
        array_to_string(list_sort(list(value_classes.class_key)), ' ') as classes,
        min(concat(kept.name, ': ', coalesce(kept.value, '(blank)')))
        filter (where value_classes.class_key is null) as unlisted_value
    from ({{ kept_values() }}) as kept
    left join value_classes
        on
            kept.dataset_key = value_classes.dataset_key
            and kept.name = value_classes.taxonomy
            and coalesce(kept.value, '') = value_classes.value
    where kept.name in (select listed.taxonomy from value_classes as listed)
    group by kept.event_key
),

records as (
    select
        placed_rows.event_key,
        placed_rows.dataset_key,
        placed_rows.place_key,
        placed_rows.latitude,
        placed_rows.longitude,
        placed_rows.list_type_key,
        {{ day_number('placed_rows.event_date') }} as first_day,
        -- A span of months would pair with anything, so only its first 31 days count.
        least(
            {{ day_number('greatest(placed_rows.event_date, placed_rows.end_date)') }},
            first_day + 30
        ) as last_day,
        coalesce(record_classes.classes, '') as classes,
        record_classes.unlisted_value,
        coalesce(placed_rows.repeated_record_key, repeats.duplicate_of) as duplicate_of,
        case
            when placed_rows.is_too_coarse then 'filtered'
            when coalesce(placed_rows.repeated_record_key, repeats.duplicate_of) > 0
                then 'duplicate'
            when placed_rows.event_date is null then 'bad_date'
            when placed_rows.has_bad_coordinates then 'bad_coordinates'
            when placed_rows.latitude is null and not placed_rows.has_place_name
                then 'no_location'
            when placed_rows.latitude is null then 'place_not_found'
            when record_classes.unlisted_value is not null then 'not_in_taxonomy'
            else 'compared'
        end as status,
        placed_rows.deaths,
        hash(placed_rows.event_id, placed_rows.text, placed_rows.actor) as digest
    from placed_rows
    left join repeats on placed_rows.event_key = repeats.event_key
    left join record_classes on placed_rows.event_key = record_classes.event_key
    where exists (select 1 from {{ ref('stg_integration') }})
)

select
    * exclude (deaths, digest),
    -- By content, so that the order of rows settles no tie. Of records that the rule
    -- sees as alike, the deadliest is first: it is the likeliest to be in another list.
    row_number() over (
        order by
            first_day asc nulls last, latitude asc, longitude asc, list_type_key asc,
            last_day asc, hash(classes, status) asc,
            deaths desc nulls last, digest asc, event_key asc
    ) as record_number
from records
