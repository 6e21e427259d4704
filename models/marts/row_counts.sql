with files as (
    select * from {{ ref('input_files') }}
),

datasets as (
    select * from {{ ref('stg_datasets') }}
),

tallies as (
    select * from {{ ref('int_tallies') }}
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
    (9, 'scored')
),

-- Filtered rows are not stored: they are the files' rows that are not events.
contributions as (
    select
        dataset,
        status,
        row_count
    from tallies
    union all
    select
        dataset,
        'filtered' as status,
        row_count
    from files
    union all
    select
        dataset,
        'filtered' as status,
        -row_count as row_count
    from tallies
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
