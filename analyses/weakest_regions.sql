-- In which ten states or regions does each system miss most gold events?
select
    system,
    rule,
    group_name as admin1,
    gold_count,
    gold_count - gold_match_count as missed_count,
    recall
from group_scores
where dimension = 'admin1' and gold_count > gold_match_count
qualify
    row_number() over (
        partition by system, rule order by missed_count desc, group_name asc
    ) <= 10
order by system asc, rule asc, missed_count desc, admin1 asc
