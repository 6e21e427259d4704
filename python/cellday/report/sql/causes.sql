select
    system,
    cause,
    count(*) filter (side = 'gold') as missed_count,
    count(*) filter (side = 'system') as spurious_count
from unmatched_events
where rule = $rule
group by all
order by missed_count desc, cause asc
