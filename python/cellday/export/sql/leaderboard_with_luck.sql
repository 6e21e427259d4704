-- The leaderboard, with what is needed to read its F1.
select
    leaderboard.*,  -- noqa: AM04
    chance_scores.f1 as chance_f1,
    score_intervals.low as match_f1_low,
    score_intervals.high as match_f1_high
from leaderboard
left join chance_scores
    on
        leaderboard.system = chance_scores.system
        and leaderboard.rule = chance_scores.rule
left join score_intervals
    on
        leaderboard.system = score_intervals.system
        and score_intervals.metric = 'match_f1'
order by leaderboard.rank, leaderboard.system
