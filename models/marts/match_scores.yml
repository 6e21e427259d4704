models:
  - name: match_scores
    description: >
      One row per system and rule: the exact size of a maximum one-to-one matching or,
      under `weighted`, of the matching with the most quality.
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
      - name: system_count
        data_type: bigint
        description: The system's scored events.
      - name: unplaced_count
        data_type: bigint
        description: '{{ doc("unplaced_count") }}'
        data_tests: [not_null]
      - name: gold_count
        data_type: bigint
        description: The gold list's scored events.
      - name: match_count
        data_type: bigint
        description: Pairs in that matching.
        data_tests: [not_null]
      - name: precision
        data_type: double
        description: '{{ doc("match_precision") }}'
      - name: recall
        data_type: double
        description: '{{ doc("match_recall") }}'
      - name: f1
        data_type: double
        description: '{{ doc("match_f1") }}'
      - name: quality_sum
        data_type: double
        description: Under `weighted`, the pairs' total quality; NULL under other rules.
      - name: quality
        data_type: double
        description: Its mean over the pairs, from 0 to 1.
      - name: mercury_score
        data_type: double
        description: The mean of `quality` and `f1`, as in IARPA's Mercury Challenge.
