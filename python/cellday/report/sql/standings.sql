select
    leaderboard.*,  -- noqa: AM04
    match_scores.gold_count,
    match_scores.match_count,
    chance_scores.f1 as chance_f1,
    list_profiles.unplaced_share,
    list_profiles.repeat_share
from leaderboard
inner join match_scores
    on leaderboard.system = match_scores.system and leaderboard.rule = match_scores.rule
left join chance_scores
    on
        leaderboard.system = chance_scores.system
        and leaderboard.rule = chance_scores.rule
inner join list_profiles on leaderboard.system = list_profiles.dataset
order by leaderboard.rank asc, leaderboard.scored_count = 0 asc, leaderboard.system asc
