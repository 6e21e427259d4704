with counts as (
    select
        dataset,
        row_count
    from {{ ref('input_files') }}
    union all
    select
        dataset,
        -row_count as row_count
    from {{ ref('row_counts') }}
)

select dataset
from counts
group by dataset
having sum(row_count) <> 0
