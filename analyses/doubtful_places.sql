-- Which place names were not found, or could have meant several places?
select
    concat_ws(', ', place, city, admin2, admin1, country) as written,
    if(latitude is null, 'not found', 'ambiguous') as doubt,
    resolved_name,
    sum(row_count)::bigint as row_count
from places
where latitude is null or is_ambiguous
-- A name without a country has a row for each list.
group by all
order by sum(row_count) desc, written asc, resolved_name asc
