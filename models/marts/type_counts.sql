with source_types as (
    select * from {{ ref('int_source_types') }}
)

select
    datasets.dataset,
    source_types.source_type,
    source_types.type,
    source_types.family,
    sum(source_types.row_count) as row_count
from source_types
inner join {{ ref('stg_datasets') }} as datasets
    on source_types.dataset_key = datasets.dataset_key
group by
    datasets.dataset, source_types.source_type, source_types.type, source_types.family
order by min(datasets.dataset_key) asc, row_count desc, source_types.source_type asc
