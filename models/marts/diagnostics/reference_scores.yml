models:
  - name: reference_scores
    description: >
      One row per guess that reads no news. `population` shares the gold total among
      cells by their towns' people, evenly over time, and so has only cell-day
      correlations. `largest_towns` lists each day as many events as the gold list has,
      one in each of the area's most populous towns.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [reference]}
    columns:
      - name: reference
        data_type: string
        description: The guess.
        data_tests:
          - not_null
          - accepted_values:
              arguments: {values: [population, largest_towns]}
      - name: n
        data_type: bigint
        description: How many cell-days the frame has.
        data_tests: [not_null]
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
      - name: match_precision
        data_type: double
        description: '{{ doc("match_precision") }}'
      - name: match_recall
        data_type: double
        description: '{{ doc("match_recall") }}'
      - name: match_f1
        data_type: double
        description: '{{ doc("match_f1") }}'
