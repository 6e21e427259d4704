select
    dataset,
    source_list,
    path,
    format,
    sha256,
    read_count as row_count
from {{ ref('stg_files') }}
order by file_key
