-- Does a system date its events late? A best lag above 0 says so. It counts the
-- study's time steps, which are days unless `units` says otherwise.
with lags as (
    select * from lag_scores
    -- A lag that leaves under half the period has too few days to trust.
    qualify 2 * step_count >= max(step_count) over ()
)

select
    system,
    first(lag_days order by cell_day_pearson desc, abs(lag_days) asc, lag_days asc)
        as best_lag,
    max(cell_day_pearson) as pearson_at_best_lag,
    max(cell_day_pearson) filter (where lag_days = 0) as pearson_as_dated
from lags
where cell_day_pearson is not null
group by system
order by system
