with datasets as (
    select dataset_key from {{ ref('stg_datasets') }}
    where finds_repeats
),

placed_rows as (
    select * from {{ ref('int_placed_rows') }}
)

select
    placed_rows.event_key,
    placed_rows.list_key,
    {{ day_number('placed_rows.event_date') }} as day,
    placed_rows.latitude,
    placed_rows.longitude,
    placed_rows.town_id,
    placed_rows.precision,
    placed_rows.city,
    placed_rows.names_city,
    placed_rows.admin1,
    placed_rows.country,
    placed_rows.type,
    {{ type_pole('placed_rows.type') }} as type_pole,
    placed_rows.text,
    placed_rows.url
from placed_rows
inner join datasets on placed_rows.dataset_key = datasets.dataset_key
where
    {{ has_rows(ref('stg_datasets'), 'finds_repeats') }}
    and placed_rows.event_date is not null
    and placed_rows.latitude is not null
    and not placed_rows.is_too_coarse
    and placed_rows.repeated_record_key is null
