with counts as (
    select
        list_type_key,
        status,
        count(*) as row_count,
        min(event_date) as first_date,
        max(event_date) as last_date
    from {{ ref('int_statuses') }}
    group by list_type_key, status
),

types as (
    select
        list_type_key,
        dataset_key,
        type,
        min(family) as family
    from {{ ref('int_source_types') }}
    group by list_type_key, dataset_key, type
)

select
    counts.list_type_key,
    datasets.dataset,
    counts.status,
    types.type,
    types.family,
    counts.row_count,
    counts.first_date,
    counts.last_date
from counts
inner join types on counts.list_type_key = types.list_type_key
inner join {{ ref('stg_datasets') }} as datasets
    on types.dataset_key = datasets.dataset_key
