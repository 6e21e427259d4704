-- Each system's groups, by how many gold events it cannot match there. Those past the
-- first $most, and those with under $fewest gold events, are added up under no name.
with ranked as (
    select
        *,
        gold_count >= $fewest as is_large,
        row_number() over (
            partition by system, dimension
            order by
                is_large desc,
                gold_count - gold_match_count desc,
                gold_count desc,
                system_count desc,
                group_name asc
        ) as position
    from group_scores
    where
        rule = $rule
        and list_contains($systems, system)
        and not list_contains($hidden, dimension)
)

select
    system,
    dimension,
    if(is_large and position <= $most, group_name, null) as name,
    count(*) as group_count,
    sum(gold_count)::bigint as gold_count,
    sum(gold_match_count)::bigint as gold_match_count,
    sum(system_count)::bigint as system_count,
    sum(system_match_count)::bigint as system_match_count
from ranked
group by system, dimension, name
order by min(position), dimension
