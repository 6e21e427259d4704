-- Each system's groups, by how many gold events it cannot match there.
select
    system,
    rule,
    dimension,
    group_name,
    system_count,
    system_match_count,
    gold_count,
    gold_match_count,
    precision,
    recall,
    count(*) over (partition by system, dimension) as group_count
from group_scores
where rule = $rule and gold_count > 0
qualify
    row_number() over (
        partition by system, dimension
        order by gold_count - gold_match_count desc, gold_count desc, group_name asc
    ) <= $most
order by gold_count - gold_match_count desc, gold_count desc, group_name asc
