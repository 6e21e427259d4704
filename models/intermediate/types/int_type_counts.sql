select
    file_key,
    list_key,
    dataset_key,
    type_scheme,
    source_type,
    count(*) as row_count
from {{ ref('stg_rows') }}
group by file_key, list_key, dataset_key, type_scheme, source_type
