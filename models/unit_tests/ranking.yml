unit_tests:
  - name: systems_rank_by_the_first_rule_then_by_the_grid_and_ties_share_a_rank
    model: leaderboard
    given:
      - input: ref('stg_rules')
        rows: [{rule_key: 1, rule: first}, {rule_key: 2, rule: second}]
      - input: ref('match_scores')
        rows:
          - {system: best, rule: first, f1: 0.6}
          - {system: best, rule: second, f1: 0.1}
          - {system: better_grid, rule: first, f1: 0.5}
          - {system: twin_a, rule: first, f1: 0.5}
          - {system: twin_b, rule: first, f1: 0.5}
          - {system: undefined_r, rule: first, f1: 0.5}
      - input: ref('cell_day_scores')
        rows:
          - {system: best, f1: 0.1, pearson: 0.1}
          - {system: better_grid, f1: 0.4, pearson: -0.9}
          - {system: twin_a, f1: 0.3, pearson: -0.2}
          - {system: twin_b, f1: 0.3, pearson: -0.2}
          - {system: undefined_r, f1: 0.3}
      - input: ref('daily_scores')
        rows:
          - {system: best}
          - {system: better_grid}
          - {system: twin_a}
          - {system: twin_b}
          - {system: undefined_r}
      - {input: ref('int_tallies'), rows: []}
    expect:
      rows:
        - {system: best, rank: 1}
        - {system: better_grid, rank: 2}
        - {system: twin_a, rank: 3}
        - {system: twin_b, rank: 3}
        - {system: undefined_r, rank: 5}
