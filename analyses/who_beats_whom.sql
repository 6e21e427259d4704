-- Which differences in matching F1 are clear of zero?
select
    if(estimate >= 0, system, other_system) as ahead,
    if(estimate >= 0, other_system, system) as behind,
    abs(estimate) as difference,
    if(estimate >= 0, low, -high) as lead_low,
    if(estimate >= 0, high, -low) as lead_high,
    low > 0 or high < 0 as is_clear
from score_differences
where metric = 'match_f1'
order by ahead, difference, behind
