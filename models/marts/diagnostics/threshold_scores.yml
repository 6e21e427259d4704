models:
  - name: threshold_scores
    description: >
      One row per system that gives a confidence, stretch of days and threshold, under
      the first rule. Each row has its own matching.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system, days, threshold]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
        data_tests: [not_null]
      - name: rule
        data_type: string
        description: '{{ doc("rule") }}'
        data_tests: [not_null]
      - name: days
        data_type: string
        description: >
          `all`, or with `tune_until` also `tuning`, the days up to it, and `test`, the
          days after.
        data_tests:
          - not_null
          - accepted_values:
              arguments: {values: [all, tuning, test]}
      - name: threshold
        data_type: double
        description: >
          The least confidence that is kept. A row without one is always kept.
        data_tests: [not_null]
      - name: system_count
        data_type: bigint
        description: The system's scored events that are kept.
        data_tests: [not_null]
      - name: unplaced_count
        data_type: bigint
        description: '{{ doc("unplaced_count") }}'
        data_tests: [not_null]
      - name: gold_count
        data_type: bigint
        description: The gold list's scored events on those days.
        data_tests: [not_null]
      - name: match_count
        data_type: bigint
        description: Pairs in the matching.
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
      - name: is_chosen
        data_type: boolean
        description: >
          Whether this threshold has the best F1 on the tuning days, or on all without
          `tune_until`. Of equals it is the lowest.
        data_tests: [not_null]
