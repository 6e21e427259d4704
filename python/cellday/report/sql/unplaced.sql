-- The names that were not found, in the columns of an overrides file.
with counts as (
    select
        dataset,
        place_key,
        count(*) as row_count
    from events
    where status = 'place_not_found' and ($with_gold or dataset <> 'gold')
    group by all
),

written as (
    select
        counts.dataset,
        places.place,
        places.city,
        places.admin2,
        places.admin1,
        places.country,
        sum(counts.row_count)::bigint as row_count
    from counts
    inner join places on counts.place_key = places.place_key
    group by all
)

select
    dataset,
    [place, city, admin2, admin1, country] as parts,
    row_count,
    count(*) over (partition by dataset) as name_count,
    (sum(row_count) over (partition by dataset))::bigint as list_row_count
from written
-- If not all fit, each list keeps its commonest.
order by
    row_number() over (partition by dataset order by row_count desc, parts asc),
    dataset
limit $most
