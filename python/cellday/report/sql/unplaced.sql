with counts as (
    select
        dataset,
        place_key,
        count(*) as row_count
    from events
    where status = 'place_not_found'
    group by all
)

select
    dataset,
    left(concat_ws(', ', place, city, admin2, admin1, country), 200) as name,
    sum(counts.row_count)::bigint as row_count,
    count(*) over () as name_count
from counts
inner join places on counts.place_key = places.place_key
group by dataset, name
order by sum(counts.row_count) desc, name asc, dataset asc
limit $most
