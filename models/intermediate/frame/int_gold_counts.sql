with gold_rows as (
    select * from {{ ref('int_placed_rows') }}
    where
        dataset_key = 0
        and event_date is not null
        and not is_too_coarse
        and repeated_record_key is null
)

select
    gold_rows.event_date,
    gold_rows.gid,
    case
        when gold_rows.latitude is not null
            then cast({{ cell_id(
                'gold_rows.latitude', 'gold_rows.longitude', 0.5
            ) }} as bigint)
    end as prio_gid,
    gold_rows.point_country,
    gold_rows.family,
    count(*) as event_count
from gold_rows
left join {{ ref('int_repeats') }} as repeats on gold_rows.event_key = repeats.event_key
where repeats.event_key is null
group by all
