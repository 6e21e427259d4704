select
    scores.system,
    scores.rule
from {{ ref('match_scores') }} as scores
left join {{ ref('matches') }} as matches
    on scores.system = matches.system and scores.rule = matches.rule
group by scores.system, scores.rule, scores.match_count
having
    count(distinct matches.system_event_key) <> scores.match_count
    or count(distinct matches.gold_event_key) <> scores.match_count
