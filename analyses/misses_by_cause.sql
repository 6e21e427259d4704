-- Why do gold events go unmatched, and why do a system's own?
select
    system,
    rule,
    side,
    cause,
    count(*) as event_count,
    count(*) / sum(count(*)) over (partition by system, rule, side) as cause_share
from unmatched_events
group by system, rule, side, cause
order by system asc, rule asc, side asc, event_count desc, cause asc
