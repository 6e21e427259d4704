-- Each system's groups, by how many gold events it cannot match there.
select
    *,
    count(*) over (partition by system, dimension) as group_count
from group_scores
where rule = $rule and gold_count > 0
qualify row_number() over (
    partition by system, dimension
    order by gold_count - gold_match_count desc, gold_count desc, group_name
) <= $most
order by gold_count - gold_match_count desc, gold_count desc, group_name
