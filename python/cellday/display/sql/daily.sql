-- Active cells, averaged over runs of $run time steps; a run of 1 leaves them as is.
with steps as (
    select
        *,
        row_number() over (partition by dataset order by event_date) - 1 as step
    from daily_cells
    where list_contains($datasets, dataset)
)

select
    dataset,
    min(event_date) as event_date,
    round(avg(active_cell_count), 2) as active_cell_count
from steps
group by dataset, step // $run
order by event_date
