models:
  - name: leaderboard
    description: One row per system, with its headline measures, best first.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system]}
    columns:
      - name: rank
        data_type: integer
        description: >
          Position by `match_f1`, then `cell_day_f1`, then `cell_day_pearson`. Undefined
          values rank last.
        data_tests: [not_null]
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('stg_datasets'), field: dataset}
      - name: scored_count
        data_type: bigint
        description: The system's scored events.
      - name: unplaced_count
        data_type: bigint
        description: '{{ doc("unplaced_count") }}'
        data_tests: [not_null]
      - name: first_date
        data_type: date
        description: Their earliest date.
      - name: last_date
        data_type: date
        description: Their latest date.
      - name: daily_pearson
        data_type: double
        description: '{{ doc("pearson") }}'
      - name: daily_spearman
        data_type: double
        description: '{{ doc("spearman") }}'
      - name: daily_rmse
        data_type: double
        description: '{{ doc("rmse") }}'
      - name: cell_day_pearson
        data_type: double
        description: '{{ doc("pearson") }}'
      - name: cell_day_spearman
        data_type: double
        description: '{{ doc("spearman") }}'
      - name: cell_day_rmse
        data_type: double
        description: '{{ doc("rmse") }}'
      - name: cell_day_precision
        data_type: double
        description: '{{ doc("cell_precision") }}'
      - name: cell_day_recall
        data_type: double
        description: '{{ doc("cell_recall") }}'
      - name: cell_day_f1
        data_type: double
        description: '{{ doc("cell_f1") }}'
      - name: rule
        data_type: string
        description: The study's first rule, which the matching measures use.
        data_tests:
          - not_null
          - relationships:
              arguments: {to: ref('rules'), field: rule}
      - name: match_precision
        data_type: double
        description: '{{ doc("match_precision") }}'
      - name: match_recall
        data_type: double
        description: '{{ doc("match_recall") }}'
      - name: match_f1
        data_type: double
        description: '{{ doc("match_f1") }}'
