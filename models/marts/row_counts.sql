with datasets as (
    select * from {{ ref('stg_datasets') }}
),

statuses (status_order, status) as (
    values
    (1, 'filtered'),
    (2, 'duplicate'),
    (3, 'bad_date'),
    (4, 'outside_period'),
    (5, 'bad_coordinates'),
    (6, 'no_location'),
    (7, 'place_not_found'),
    (8, 'outside_area'),
    (9, 'outside_scope'),
    (10, 'scored')
),

-- Each filter counts what it leaves out. Nothing here is a remainder, so a row lost on
-- the way shows as a difference from `input_files`.
contributions as (
    select
        dataset,
        status,
        count(*) as row_count
    from {{ ref('events') }}
    group by dataset, status
    union all
    -- By `where`.
    select
        dataset,
        'filtered' as status,
        filtered_count as row_count
    from {{ ref('stg_files') }}
    union all
    -- By `only_types`.
    select
        datasets.dataset,
        'filtered' as status,
        types.row_count
    from {{ ref('int_source_types') }} as types
    inner join datasets on types.dataset_key = datasets.dataset_key
    where not types.is_wanted
    union all
    -- By `min_precision`.
    select
        dataset,
        status,
        row_count
    from {{ ref('int_tallies') }}
    where status = 'filtered'
)

select
    datasets.dataset,
    statuses.status,
    coalesce(sum(contributions.row_count), 0) as row_count
from datasets
cross join statuses
left join contributions
    on
        datasets.dataset = contributions.dataset
        and statuses.status = contributions.status
group by datasets.dataset_key, datasets.dataset, statuses.status_order, statuses.status
-- A data set with no rows still shows, with nothing scored.
having sum(contributions.row_count) > 0 or statuses.status = 'scored'
order by datasets.dataset_key, statuses.status_order
