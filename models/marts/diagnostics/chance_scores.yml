models:
  - name: chance_scores
    description: >
      One row per system and rule that uses dates: what the same list scores with its
      dates moved by whole weeks, which is the part of its score that is luck.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system, rule]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('leaderboard'), field: system}
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('rules'), field: rule}
      - name: shift_count
        data_type: integer
        description: >
          How many shifts the means are over: up to four, and none for a period under 14
          days.
        data_tests: [not_null]
      - name: precision
        data_type: double
        description: The mean precision of the shifted lists; NULL without a shift.
      - name: recall
        data_type: double
        description: Their mean recall.
      - name: f1
        data_type: double
        description: Their mean F1.
      - name: skill
        data_type: double
        description: >
          (F1 - chance F1) / (1 - chance F1): 0 for a list whose dates tell nothing, 1
          for a perfect one.
