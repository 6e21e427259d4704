models:
  - name: lag_scores
    description: One row per system and shift of its dates, from -7 to 7 time steps.
    config: {materialized: typed_table}
    data_tests:
      - unique_key:
          arguments: {columns: [system, lag_days]}
    columns:
      - name: system
        data_type: string
        description: '{{ doc("system") }}'
      - name: lag_days
        data_type: integer
        description: >
          Gold day t is compared with the system's day t + lag, so a late system peaks
          above 0. Under `units: {time: week}` a day is a week, and so on.
      - name: step_count
        data_type: integer
        description: The time steps that still overlap.
      - name: daily_pearson
        data_type: double
        description: '{{ doc("pearson") }}'
      - name: daily_spearman
        data_type: double
        description: '{{ doc("spearman") }}'
      - name: cell_day_pearson
        data_type: double
        description: '{{ doc("pearson") }}'
      - name: cell_day_spearman
        data_type: double
        description: '{{ doc("spearman") }}'
