with files as (
    select * from {{ ref('stg_files') }}
),

contents as (
    select
        file_key,
        max(format) as format,
        max(sha256) as sha256,
        count(event_key) + sum(filtered_count) as row_count
    from {{ ref('stg_rows') }}
    group by file_key
)

select
    files.dataset,
    files.source_list,
    files.path,
    contents.format,
    contents.sha256,
    contents.row_count
from files
inner join contents on files.file_key = contents.file_key
order by files.file_key
