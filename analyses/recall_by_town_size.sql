-- Does a system miss the events of small towns?
select
    system,
    rule,
    group_name as town_population,
    gold_count,
    gold_match_count,
    recall
from group_scores
where dimension = 'town_population' and gold_count > 0
order by
    system,
    rule,
    case group_name
        when 'outside any known town' then 0
        when 'under 10,000' then 1
        when '10,000 to 99,999' then 2
        when '100,000 to 999,999' then 3
        when '1,000,000 or more' then 4
        else 5
    end
